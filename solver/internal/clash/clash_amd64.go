//go:build !purego

package clash

import "golang.org/x/sys/cpu"

func (s *Scan) next(limit int32) uint32 {
	if cpu.X86.HasAVX2 {
		return nextAVX2(s, limit)
	}
	return s.nextPortable(limit)
}

//go:noescape
func nextAVX2(s *Scan, limit int32) uint32
