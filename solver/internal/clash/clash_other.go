//go:build !amd64 || purego

package clash

func (s *Scan) next(limit int32) uint32 { return s.nextPortable(limit) }
