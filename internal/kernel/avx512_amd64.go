//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// wide tells whether the products run on AVX-512. GODEBUG=cpu.avx512f=off turns it off.
var wide = accelerated && cpu.X86.HasAVX512F

//go:noescape
func tile6x64(t *tile)

//go:noescape
func tile4x64(t *tile)

//go:noescape
func tile6x32(t *tile)

//go:noescape
func tile4x32(t *tile)

//go:noescape
func dotBlocks512(out, x, w *float32, picks []uint16, n, stride int)

// dotBlocksGrad512 takes a multiple of 64 columns.
//
//go:noescape
func dotBlocksGrad512(dx, dw, x, w, grad *float32, picks []uint16, n, stride int)

// fmaPeak512 is fmaPeak on vectors of 16.
func fmaPeak512(rounds int)
