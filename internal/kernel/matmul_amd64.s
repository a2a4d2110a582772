//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "tile_amd64.h"

// Each row of a 16-wide tile sums into a pair of registers. Y0 and Y1 start as the bias.
#define COPY_BIAS(left, right) \
	VMOVAPS Y0, left \
	VMOVAPS Y1, right

// ROW adds one element of a times the row of b in Y12 and Y13.
#define ROW(a, left, right) \
	VBROADCASTSS a, Y14         \
	VFMADD231PS  Y12, Y14, left \
	VFMADD231PS  Y13, Y14, right

#define FOUR_ROWS \
	ROW((SI), Y0, Y1)       \
	ROW((SI)(R8*1), Y2, Y3) \
	ROW((SI)(R8*2), Y4, Y5) \
	ROW((SI)(R9*1), Y6, Y7)

#define BEGIN_STORES \
	MOVQ         tile_c(AX), BX      \
	VBROADCASTSS tile_floor(AX), Y12 \
	VXORPS       Y13, Y13, Y13

// VMAXPS returns its first operand if either is NaN, so NaN passes.
#define FINISH(sum) \
	VMAXPS sum, Y12, sum \
	VADDPS Y13, sum, sum

#define STORE(left, right, advance) \
	FINISH(left)          \
	FINISH(right)         \
	VMOVUPS left, (BX)    \
	VMOVUPS right, 32(BX) \
	ADDQ    advance, BX

#define STORE_MASKED(left, right) \
	FINISH(left)                 \
	FINISH(right)                \
	VMASKMOVPS left, Y8, (BX)    \
	VMASKMOVPS right, Y9, 32(BX) \
	ADDQ       R12, BX

// func tile6x16(t *tile)
TEXT ·tile6x16(SB), NOSPLIT, $0-8
	MOVQ    t+0(FP), AX
	LOAD_TILE
	LEAQ    (R8)(R8*4), R13
	VMOVUPS (BX), Y0
	VMOVUPS 32(BX), Y1
	COPY_BIAS(Y2, Y3)
	COPY_BIAS(Y4, Y5)
	COPY_BIAS(Y6, Y7)
	COPY_BIAS(Y8, Y9)
	COPY_BIAS(Y10, Y11)
	PCALIGN $64

loop:
	VMOVUPS (DI), Y12
	VMOVUPS 32(DI), Y13
	FOUR_ROWS
	ROW((SI)(R8*4), Y8, Y9)
	ROW((SI)(R13*1), Y10, Y11)
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE(Y0, Y1, R12)
	STORE(Y2, Y3, R12)
	STORE(Y4, Y5, R12)
	STORE(Y6, Y7, R12)
	STORE(Y8, Y9, R12)
	STORE(Y10, Y11, R12)
	VZEROUPPER
	RET

// func tile4x16(t *tile)
TEXT ·tile4x16(SB), NOSPLIT, $0-8
	MOVQ    t+0(FP), AX
	LOAD_TILE
	VMOVUPS (BX), Y0
	VMOVUPS 32(BX), Y1
	COPY_BIAS(Y2, Y3)
	COPY_BIAS(Y4, Y5)
	COPY_BIAS(Y6, Y7)
	PCALIGN $64

loop:
	VMOVUPS (DI), Y12
	VMOVUPS 32(DI), Y13
	FOUR_ROWS
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE(Y0, Y1, R12)
	STORE(Y2, Y3, R12)
	STORE(Y4, Y5, R12)
	STORE(Y6, Y7, R12)
	VZEROUPPER
	RET

// func tile4xN(t *tile, columns int)
TEXT ·tile4xN(SB), NOSPLIT, $0-16
	MOVQ         t+0(FP), AX
	MOVQ         columns+8(FP), DX
	LOAD_TILE
	VMOVD        DX, X9
	VPBROADCASTD X9, Y9
	VPCMPGTD     ·laneNumbers(SB), Y9, Y8
	VPCMPGTD     ·laneNumbers+32(SB), Y9, Y9
	VMASKMOVPS   (BX), Y8, Y0
	VMASKMOVPS   32(BX), Y9, Y1
	COPY_BIAS(Y2, Y3)
	COPY_BIAS(Y4, Y5)
	COPY_BIAS(Y6, Y7)

loop:
	VMASKMOVPS (DI), Y8, Y12
	VMASKMOVPS 32(DI), Y9, Y13
	FOUR_ROWS
	NEXT_DEPTH(loop)

	BEGIN_STORES
	STORE_MASKED(Y0, Y1)
	STORE_MASKED(Y2, Y3)
	STORE_MASKED(Y4, Y5)
	STORE_MASKED(Y6, Y7)
	VZEROUPPER
	RET

#define EACH_OF_64(do) \
	do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define LOAD_BIAS(offset, sum) VMOVUPS offset(BX), sum
#define ADD_PRODUCT(offset, sum) VFMADD231PS offset(DX), Y14, sum

// func tile1x64(t *tile, depths []uint16)
TEXT ·tile1x64(SB), NOSPLIT, $0-32
	MOVQ    t+0(FP), AX
	LOAD_TILE
	MOVQ    depths_base+8(FP), R8
	MOVQ    depths_len+16(FP), CX
	EACH_OF_64(LOAD_BIAS)
	TESTQ   CX, CX
	JZ      store
	PCALIGN $64

loop:
	MOVWQZX      (R8), DX
	VBROADCASTSS (SI)(DX*4), Y14
	IMULQ        R11, DX
	ADDQ         DI, DX
	EACH_OF_64(ADD_PRODUCT)
	ADDQ         $2, R8
	DECQ         CX
	JNZ          loop

store:
	BEGIN_STORES
	STORE(Y0, Y1, $64)
	STORE(Y2, Y3, $64)
	STORE(Y4, Y5, $64)
	STORE(Y6, Y7, $64)
	VZEROUPPER
	RET

// func listNonzeroVectors(list *[maxListed]uint16, x *float32, n int) (count int)
// Each round stores 8 entries and keeps those that count, so it never writes past entry n.
TEXT ·listNonzeroVectors(SB), NOSPLIT, $0-32
	MOVQ         list+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	LEAQ         ·setBits(SB), R8
	XORL         BX, BX
	VPXOR        Y0, Y0, Y0
	VPXOR        X1, X1, X1                 // the place of this vector's first element
	VPBROADCASTW ·laneNumbers+32(SB), X2    // 8
	JMP          test

loop:
	VCMPPS    $4, (SI), Y0, Y3 // not equal, or NaN
	VMOVMSKPS Y3, AX
	VPMOVZXBW (R8)(AX*8), X3
	VPADDW    X1, X3, X3
	VMOVDQU   X3, (DI)(BX*2)
	POPCNTL   AX, AX
	ADDQ      AX, BX
	VPADDW    X2, X1, X1
	ADDQ      $32, SI

test:
	SUBQ $8, CX
	JGE  loop
	MOVQ BX, count+24(FP)
	VZEROUPPER
	RET

#define FOUR_FMAS(a, b, c, d) \
	VFMADD231PS Y12, Y13, a; VFMADD231PS Y12, Y13, b; VFMADD231PS Y12, Y13, c; VFMADD231PS Y12, Y13, d

// func fmaPeak(rounds int)
TEXT ·fmaPeak(SB), NOSPLIT, $0-8
	MOVQ rounds+0(FP), CX
	VZEROALL

loop:
	FOUR_FMAS(Y0, Y1, Y2, Y3)
	FOUR_FMAS(Y4, Y5, Y6, Y7)
	FOUR_FMAS(Y8, Y9, Y10, Y11)
	DECQ CX
	JG   loop
	VZEROUPPER
	RET
