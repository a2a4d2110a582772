// Package rng has small random streams that give the same numbers on every platform.
package rng

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
)

// Stream is a SplitMix64 generator. Its value is its whole state, so a copy goes on identically.
type Stream uint64

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number in [0, n). It always takes one draw; the bias is below n in 2^64.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Float32 returns a number in [0, 1).
func (s *Stream) Float32() float32 {
	return float32(s.Uint64()>>40) / (1 << 24)
}

// Derive makes the seed of one purpose from a root seed. It is a one-way hash, so whoever is handed
// one derived seed cannot work back to the root or across to its siblings.
func Derive(root uint64, purpose string, indexes ...int) uint64 {
	var buffer [64]byte
	message := binary.LittleEndian.AppendUint64(buffer[:0], root)
	message = append(message, purpose...)
	for _, index := range indexes {
		message = binary.LittleEndian.AppendUint64(message, uint64(index))
	}
	sum := sha256.Sum256(message)
	return binary.LittleEndian.Uint64(sum[:])
}
