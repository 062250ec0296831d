//go:build !(amd64 || arm64) || purego

package clash

func (s *Scan) next(limit int32) uint32 { return s.nextPortable(limit) }
