//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "tile_amd64.h"

// Every routine here sums each output in the order of its AVX2 twin, so both give the same bits.

#define LOAD32(from, a, b) VMOVUPS (from), a; VMOVUPS 64(from), b
#define LOAD64(from, a, b, c, d) LOAD32(from, a, b); VMOVUPS 128(from), c; VMOVUPS 192(from), d

// A row adds one element of a times the row of b, which is in Z24 to Z27.
#define ROW32(element, a, b) VBROADCASTSS element, Z28; VFMADD231PS Z24, Z28, a; VFMADD231PS Z25, Z28, b
#define ROW64(element, a, b, c, d) ROW32(element, a, b); VFMADD231PS Z26, Z28, c; VFMADD231PS Z27, Z28, d

#define BEGIN_STORES \
	MOVQ         tile_c(AX), BX      \
	VBROADCASTSS tile_floor(AX), Z24 \
	VPXORD       Z25, Z25, Z25

#define PUT(sum, offset) VMAXPS sum, Z24, sum; VADDPS Z25, sum, sum; VMOVUPS sum, offset(BX)
#define STORE32(a, b) PUT(a, 0); PUT(b, 64); ADDQ R12, BX
#define STORE64(a, b, c, d) PUT(c, 128); PUT(d, 192); STORE32(a, b)

// func tile6x64(t *tile)
TEXT ·tile6x64(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	LOAD_TILE
	LEAQ (R8)(R8*4), R13
	LOAD64(BX, Z0, Z1, Z2, Z3)
	LOAD64(BX, Z4, Z5, Z6, Z7)
	LOAD64(BX, Z8, Z9, Z10, Z11)
	LOAD64(BX, Z12, Z13, Z14, Z15)
	LOAD64(BX, Z16, Z17, Z18, Z19)
	LOAD64(BX, Z20, Z21, Z22, Z23)
	PCALIGN $64

loop:
	LOAD64(DI, Z24, Z25, Z26, Z27)
	ROW64((SI), Z0, Z1, Z2, Z3)
	ROW64((SI)(R8*1), Z4, Z5, Z6, Z7)
	ROW64((SI)(R8*2), Z8, Z9, Z10, Z11)
	ROW64((SI)(R9*1), Z12, Z13, Z14, Z15)
	ROW64((SI)(R8*4), Z16, Z17, Z18, Z19)
	ROW64((SI)(R13*1), Z20, Z21, Z22, Z23)
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE64(Z0, Z1, Z2, Z3)
	STORE64(Z4, Z5, Z6, Z7)
	STORE64(Z8, Z9, Z10, Z11)
	STORE64(Z12, Z13, Z14, Z15)
	STORE64(Z16, Z17, Z18, Z19)
	STORE64(Z20, Z21, Z22, Z23)
	VZEROUPPER
	RET

// func tile4x64(t *tile)
TEXT ·tile4x64(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	LOAD_TILE
	LOAD64(BX, Z0, Z1, Z2, Z3)
	LOAD64(BX, Z4, Z5, Z6, Z7)
	LOAD64(BX, Z8, Z9, Z10, Z11)
	LOAD64(BX, Z12, Z13, Z14, Z15)
	PCALIGN $64

loop:
	LOAD64(DI, Z24, Z25, Z26, Z27)
	ROW64((SI), Z0, Z1, Z2, Z3)
	ROW64((SI)(R8*1), Z4, Z5, Z6, Z7)
	ROW64((SI)(R8*2), Z8, Z9, Z10, Z11)
	ROW64((SI)(R9*1), Z12, Z13, Z14, Z15)
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE64(Z0, Z1, Z2, Z3)
	STORE64(Z4, Z5, Z6, Z7)
	STORE64(Z8, Z9, Z10, Z11)
	STORE64(Z12, Z13, Z14, Z15)
	VZEROUPPER
	RET

// func tile6x32(t *tile)
TEXT ·tile6x32(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	LOAD_TILE
	LEAQ (R8)(R8*4), R13
	LOAD32(BX, Z0, Z1)
	LOAD32(BX, Z2, Z3)
	LOAD32(BX, Z4, Z5)
	LOAD32(BX, Z6, Z7)
	LOAD32(BX, Z8, Z9)
	LOAD32(BX, Z10, Z11)
	PCALIGN $64

loop:
	LOAD32(DI, Z24, Z25)
	ROW32((SI), Z0, Z1)
	ROW32((SI)(R8*1), Z2, Z3)
	ROW32((SI)(R8*2), Z4, Z5)
	ROW32((SI)(R9*1), Z6, Z7)
	ROW32((SI)(R8*4), Z8, Z9)
	ROW32((SI)(R13*1), Z10, Z11)
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE32(Z0, Z1)
	STORE32(Z2, Z3)
	STORE32(Z4, Z5)
	STORE32(Z6, Z7)
	STORE32(Z8, Z9)
	STORE32(Z10, Z11)
	VZEROUPPER
	RET

// func tile4x32(t *tile)
TEXT ·tile4x32(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	LOAD_TILE
	LOAD32(BX, Z0, Z1)
	LOAD32(BX, Z2, Z3)
	LOAD32(BX, Z4, Z5)
	LOAD32(BX, Z6, Z7)
	PCALIGN $64

loop:
	LOAD32(DI, Z24, Z25)
	ROW32((SI), Z0, Z1)
	ROW32((SI)(R8*1), Z2, Z3)
	ROW32((SI)(R8*2), Z4, Z5)
	ROW32((SI)(R9*1), Z6, Z7)
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE32(Z0, Z1)
	STORE32(Z2, Z3)
	STORE32(Z4, Z5)
	STORE32(Z6, Z7)
	VZEROUPPER
	RET

// ADD_HALVES leaves the sum of a's halves in a's lower half, and that of b's in its upper.
#define ADD_HALVES(a, b) VSHUFF32X4 $0xee, b, a, Z4; VSHUFF32X4 $0x44, b, a, a; VADDPS Z4, a, a

// func dotBlocks512(out, x, w *float32, picks []uint16, n, stride int)
// Two registers hold a pick's four sums of dotBlocks.
TEXT ·dotBlocks512(SB), NOSPLIT, $0-64
	MOVQ out+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ w+16(FP), BX
	MOVQ picks_base+24(FP), R8
	MOVQ picks_len+32(FP), R9
	MOVQ n+48(FP), CX
	MOVQ stride+56(FP), R10

	// Two picks share the loads of x and the last additions. An odd one is its own partner.
pair:
	XORL    R11, R11
	CMPQ    R9, $1
	SETGT   R11
	MOVWQZX (R8), DX
	MOVWQZX (R8)(R11*2), R12
	IMULQ   R10, DX
	IMULQ   R10, R12
	LEAQ    (BX)(DX*4), DX
	LEAQ    (BX)(R12*4), R12
	XORL    AX, AX
	VXORPS  X0, X0, X0
	VXORPS  X1, X1, X1
	VXORPS  X2, X2, X2
	VXORPS  X3, X3, X3

block:
	VMOVUPS     (SI)(AX*4), Z4
	VMOVUPS     64(SI)(AX*4), Z5
	VFMADD231PS (DX)(AX*4), Z4, Z0
	VFMADD231PS 64(DX)(AX*4), Z5, Z1
	VFMADD231PS (R12)(AX*4), Z4, Z2
	VFMADD231PS 64(R12)(AX*4), Z5, Z3
	ADDQ        $32, AX
	CMPQ        AX, CX
	JLT         block

	ADD_HALVES(Z0, Z2)
	ADD_HALVES(Z1, Z3)
	VADDPS        Z1, Z0, Z0
	VSHUFF32X4    $0xb1, Z0, Z0, Z1
	VADDPS        Z1, Z0, Z0
	VPERMILPS     $0x4e, Z0, Z1
	VADDPS        Z1, Z0, Z0
	VMOVSHDUP     Z0, Z1
	VADDPS        Z1, Z0, Z0
	VEXTRACTF32X4 $2, Z0, X1
	VMOVSS        X1, (DI)(R11*4)
	VMOVSS        X0, (DI)
	ADDQ          $8, DI
	ADDQ          $4, R8
	SUBQ          $2, R9
	JGT           pair
	VZEROUPPER
	RET

#define EACH_OF_64(do) do(0, Z0, Z4); do(64, Z1, Z5); do(128, Z2, Z6); do(192, Z3, Z7)

#define LOAD_BLOCK(offset, dx, x) VMOVUPS offset(DI)(AX*4), dx; VMOVUPS offset(SI)(AX*4), x
#define STORE_BLOCK(offset, dx, x) VMOVUPS dx, offset(DI)(AX*4)
#define ADD_GRADS(offset, dx, x) \
	VFMADD231PS offset(BX)(DX*4), Z8, dx \
	VMOVUPS     offset(R11)(DX*4), Z9    \
	VFMADD231PS x, Z8, Z9                \
	VMOVUPS     Z9, offset(R11)(DX*4)

// func dotBlocksGrad512(dx, dw, x, w, grad *float32, picks []uint16, n, stride int)
TEXT ·dotBlocksGrad512(SB), NOSPLIT, $0-80
	MOVQ dx+0(FP), DI
	MOVQ dw+8(FP), R11
	MOVQ x+16(FP), SI
	MOVQ w+24(FP), BX
	MOVQ grad+32(FP), R12
	MOVQ picks_base+40(FP), R8
	MOVQ picks_len+48(FP), R9
	MOVQ n+64(FP), CX
	MOVQ stride+72(FP), R10
	XORL AX, AX

block:
	EACH_OF_64(LOAD_BLOCK)
	XORL R13, R13

pick:
	MOVWQZX      (R8)(R13*2), DX
	IMULQ        R10, DX
	ADDQ         AX, DX
	VBROADCASTSS (R12)(R13*4), Z8
	EACH_OF_64(ADD_GRADS)
	INCQ         R13
	CMPQ         R13, R9
	JLT          pick

	EACH_OF_64(STORE_BLOCK)
	ADDQ $64, AX
	CMPQ AX, CX
	JLT  block
	VZEROUPPER
	RET

#define FOUR_FMAS(a, b, c, d) \
	VFMADD231PS Z12, Z13, a; VFMADD231PS Z12, Z13, b; VFMADD231PS Z12, Z13, c; VFMADD231PS Z12, Z13, d

// func fmaPeak512(rounds int)
TEXT ·fmaPeak512(SB), NOSPLIT, $0-8
	MOVQ rounds+0(FP), CX
	VZEROALL

loop:
	FOUR_FMAS(Z0, Z1, Z2, Z3)
	FOUR_FMAS(Z4, Z5, Z6, Z7)
	FOUR_FMAS(Z8, Z9, Z10, Z11)
	DECQ CX
	JG   loop
	VZEROUPPER
	RET
