//go:build !purego

package clash

func (s *Scan) next(limit int32) uint32 { return nextNEON(s, limit) }

//go:noescape
func nextNEON(s *Scan, limit int32) uint32
