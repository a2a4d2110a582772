//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Predicates of VCMPPS, whose second operand is the left side.
#define LESS $0x11
#define NOT_LESS $0x15 // true for NaN

// NEXT steps the element index AX by one vector, up to CX.
#define NEXT(loop) \
	ADDQ $8, AX \
	CMPQ AX, CX \
	JLT  loop

// SUM_LANES leaves the sum of Y0's lanes in the lowest. It overwrites X1.
#define SUM_LANES \
	VEXTRACTF128 $1, Y0, X1 \
	VADDPS       X1, X0, X0 \
	VMOVHLPS     X0, X0, X1 \
	VADDPS       X1, X0, X0 \
	VMOVSHDUP    X0, X1     \
	VADDSS       X1, X0, X0

// FOUR_COLUMNS transposes 4 columns of the 8 rows at SI and BX into 4 rows at DI.
#define FOUR_COLUMNS(offset) \
	VMOVUPS     offset(SI), X0               \
	VMOVUPS     offset(SI)(R8*1), X1         \
	VMOVUPS     offset(SI)(R8*2), X2         \
	VMOVUPS     offset(SI)(R9*1), X3         \
	VINSERTF128 $1, offset(BX), Y0, Y0       \
	VINSERTF128 $1, offset(BX)(R8*1), Y1, Y1 \
	VINSERTF128 $1, offset(BX)(R8*2), Y2, Y2 \
	VINSERTF128 $1, offset(BX)(R9*1), Y3, Y3 \
	VUNPCKLPS   Y1, Y0, Y4                   \
	VUNPCKHPS   Y1, Y0, Y5                   \
	VUNPCKLPS   Y3, Y2, Y6                   \
	VUNPCKHPS   Y3, Y2, Y7                   \
	VUNPCKLPD   Y6, Y4, Y0                   \
	VUNPCKHPD   Y6, Y4, Y1                   \
	VUNPCKLPD   Y7, Y5, Y2                   \
	VUNPCKHPD   Y7, Y5, Y3                   \
	VMOVUPS     Y0, (DI)                     \
	VMOVUPS     Y1, (DI)(R10*1)              \
	VMOVUPS     Y2, (DI)(R10*2)              \
	VMOVUPS     Y3, (DI)(R11*1)

// func transposeBlock(dst, src *float32, dstStride, srcStride int)
TEXT ·transposeBlock(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ dstStride+16(FP), R10
	MOVQ srcStride+24(FP), R8
	SHLQ $2, R8
	SHLQ $2, R10
	LEAQ (R8)(R8*2), R9
	LEAQ (R10)(R10*2), R11
	LEAQ (SI)(R8*4), BX
	FOUR_COLUMNS(0)
	LEAQ (DI)(R10*4), DI
	FOUR_COLUMNS(16)
	VZEROUPPER
	RET

#define EACH_OF_32(do) do(0, Y0, Y4); do(32, Y1, Y5); do(64, Y2, Y6); do(96, Y3, Y7)

#define CLEAR(offset, sum, x) VXORPS sum, sum, sum
#define DOT(offset, sum, x) \
	VMOVUPS     offset(SI)(AX*4), x \
	VFMADD231PS offset(DX)(AX*4), x, sum

// func dotBlocks(out, x, w *float32, picks []uint16, n, stride int)
TEXT ·dotBlocks(SB), NOSPLIT, $0-64
	MOVQ out+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ w+16(FP), BX
	MOVQ picks_base+24(FP), R8
	MOVQ picks_len+32(FP), R9
	MOVQ n+48(FP), CX
	MOVQ stride+56(FP), R10

pick:
	MOVWQZX (R8), DX
	IMULQ   R10, DX
	LEAQ    (BX)(DX*4), DX
	XORL    AX, AX
	EACH_OF_32(CLEAR)

block:
	EACH_OF_32(DOT)
	ADDQ $32, AX
	CMPQ AX, CX
	JLT  block

	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y2, Y0, Y0
	SUM_LANES
	VMOVSS X0, (DI)
	ADDQ   $4, DI
	ADDQ   $2, R8
	DECQ   R9
	JNZ    pick
	VZEROUPPER
	RET

// A block of dx and of x stays in registers while the picks go by. DX is the block's place in w and dw.
#define LOAD_BLOCK(offset, dx, x) \
	VMOVUPS offset(DI)(AX*4), dx \
	VMOVUPS offset(SI)(AX*4), x

#define ADD_GRADS(offset, dx, x) \
	VFMADD231PS offset(BX)(DX*4), Y8, dx \
	VMOVUPS     offset(R11)(DX*4), Y9    \
	VFMADD231PS x, Y8, Y9                \
	VMOVUPS     Y9, offset(R11)(DX*4)

#define STORE_BLOCK(offset, dx, x) VMOVUPS dx, offset(DI)(AX*4)

// func dotBlocksGrad(dx, dw, x, w, grad *float32, picks []uint16, n, stride int)
TEXT ·dotBlocksGrad(SB), NOSPLIT, $0-80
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
	EACH_OF_32(LOAD_BLOCK)
	XORL R13, R13

pick:
	MOVWQZX      (R8)(R13*2), DX
	IMULQ        R10, DX
	ADDQ         AX, DX
	VBROADCASTSS (R12)(R13*4), Y8
	EACH_OF_32(ADD_GRADS)
	INCQ         R13
	CMPQ         R13, R9
	JLT          pick

	EACH_OF_32(STORE_BLOCK)
	ADDQ $32, AX
	CMPQ AX, CX
	JLT  block
	VZEROUPPER
	RET

// func reluGradVectors(dz, dy, y *float32, n int)
TEXT ·reluGradVectors(SB), NOSPLIT, $0-32
	MOVQ   dz+0(FP), DI
	MOVQ   dy+8(FP), SI
	MOVQ   y+16(FP), BX
	MOVQ   n+24(FP), CX
	XORL   AX, AX
	VXORPS Y0, Y0, Y0

loop:
	VCMPPS  LESS, (BX)(AX*4), Y0, Y1
	VANDPS  (SI)(AX*4), Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// func axpyVectors(y, x *float32, n int, a float32)
TEXT ·axpyVectors(SB), NOSPLIT, $0-28
	MOVQ         y+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSS a+24(FP), Y0
	XORL         AX, AX

loop:
	VMOVUPS     (DI)(AX*4), Y1
	VFMADD231PS (SI)(AX*4), Y0, Y1
	VMOVUPS     Y1, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// FLUSH_TINY zeroes the lanes smaller in size than Y14. Y15 holds every bit but the sign.
#define FLUSH_TINY(moment) \
	VANDPS moment, Y15, Y3       \
	VCMPPS NOT_LESS, Y14, Y3, Y3 \
	VANDPS Y3, moment, moment

// func adamVectors(w, m, v, grad *float32, n int, c *AdamCoefficients, floor float32)
TEXT ·adamVectors(SB), NOSPLIT, $0-52
	MOVQ         w+0(FP), DI
	MOVQ         m+8(FP), R8
	MOVQ         v+16(FP), R9
	MOVQ         grad+24(FP), SI
	MOVQ         n+32(FP), CX
	MOVQ         c+40(FP), BX
	MOVSS        $(1.0), X0
	VBROADCASTSS X0, Y0
	VBROADCASTSS AdamCoefficients_GradScale(BX), Y7
	VBROADCASTSS AdamCoefficients_Beta1(BX), Y8
	VBROADCASTSS AdamCoefficients_Beta2(BX), Y9
	VBROADCASTSS AdamCoefficients_Rate(BX), Y12
	VBROADCASTSS AdamCoefficients_Epsilon(BX), Y13
	VBROADCASTSS floor+48(FP), Y14
	VSUBPS       Y8, Y0, Y10
	VSUBPS       Y9, Y0, Y11
	VPCMPEQD     Y15, Y15, Y15
	VPSRLD       $1, Y15, Y15
	XORL         AX, AX

loop:
	VMULPS       (SI)(AX*4), Y7, Y0
	VMULPS       Y0, Y10, Y1
	VFMADD231PS  (R8)(AX*4), Y8, Y1
	FLUSH_TINY(Y1)
	VMOVUPS      Y1, (R8)(AX*4)
	VMULPS       Y0, Y11, Y2
	VMULPS       Y0, Y2, Y2
	VFMADD231PS  (R9)(AX*4), Y9, Y2
	FLUSH_TINY(Y2)
	VMOVUPS      Y2, (R9)(AX*4)
	VSQRTPS      Y2, Y2
	VADDPS       Y13, Y2, Y2
	VDIVPS       Y2, Y1, Y1
	VFNMADD213PS (DI)(AX*4), Y12, Y1
	VMOVUPS      Y1, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// The softmax takes whole vectors up to CX and then a last one of 1 to 8 lanes, masked by Y15.
#define SPLIT_LAST_VECTOR \
	LEAQ         -1(DX), CX \
	ANDQ         $-8, CX    \
	SUBQ         CX, DX     \
	VMOVD        DX, X15    \
	VPBROADCASTD X15, Y15   \
	VPCMPGTD     ·laneNumbers(SB), Y15, Y15

#define SERIES_TERM(index) \
	VBROADCASTSS (expConstants_series+4*index)(BX), Y6 \
	VFMADD213PS  Y6, Y3, Y2

// EXP sets Y2 = exp(Y1) as expNonPositive does, and adds it to Y0.
#define EXP \
	VCMPPS       NOT_LESS, Y8, Y1, Y7        \
	VMAXPS       Y1, Y8, Y3                  \
	VMULPS       Y9, Y3, Y4                  \
	VCVTPS2DQ    Y4, Y5                      \
	VCVTDQ2PS    Y5, Y4                      \
	VFNMADD231PS Y10, Y4, Y3                 \
	VFNMADD231PS Y11, Y4, Y3                 \
	VBROADCASTSS expConstants_series(BX), Y2 \
	SERIES_TERM(1)                           \
	SERIES_TERM(2)                           \
	SERIES_TERM(3)                           \
	SERIES_TERM(4)                           \
	SERIES_TERM(5)                           \
	VFMADD213PS  Y6, Y3, Y2                  \
	VPSLLD       $23, Y5, Y5                 \
	VPADDD       Y5, Y2, Y2                  \
	VANDPS       Y7, Y2, Y2                  \
	VADDPS       Y2, Y0, Y0

// func shiftAndExp(logp, p, logits *float32, n int, c *expConstants) (sum float32)
TEXT ·shiftAndExp(SB), NOSPLIT, $0-44
	MOVQ logp+0(FP), DI
	MOVQ p+8(FP), R8
	MOVQ logits+16(FP), SI
	MOVQ n+24(FP), DX
	MOVQ c+32(FP), BX
	SPLIT_LAST_VECTOR

	// Y14 is the last vector, padded with -Inf. Y13 becomes the largest logit.
	VPCMPEQD   Y0, Y0, Y0
	VPSLLD     $23, Y0, Y0
	VMASKMOVPS (SI)(CX*4), Y15, Y14
	VBLENDVPS  Y15, Y14, Y0, Y14
	VMOVAPS    Y14, Y13
	XORL       AX, AX
	TESTQ      CX, CX
	JZ         spread

largest:
	VMAXPS (SI)(AX*4), Y13, Y13
	NEXT(largest)

spread:
	VPERM2F128 $1, Y13, Y13, Y0
	VMAXPS     Y0, Y13, Y13
	VPERMILPS  $0x4e, Y13, Y0
	VMAXPS     Y0, Y13, Y13
	VPERMILPS  $0xb1, Y13, Y0
	VMAXPS     Y0, Y13, Y13

	VBROADCASTSS expConstants_floor(BX), Y8
	VBROADCASTSS expConstants_log2E(BX), Y9
	VBROADCASTSS expConstants_ln2High(BX), Y10
	VBROADCASTSS expConstants_ln2Low(BX), Y11
	VXORPS       Y0, Y0, Y0
	XORL         AX, AX
	TESTQ        CX, CX
	JZ           last

whole:
	VMOVUPS (SI)(AX*4), Y1
	VSUBPS  Y13, Y1, Y1
	EXP
	VMOVUPS Y1, (DI)(AX*4)
	VMOVUPS Y2, (R8)(AX*4)
	NEXT(whole)

last:
	VSUBPS     Y13, Y14, Y1
	EXP
	VMASKMOVPS Y1, Y15, (DI)(CX*4)
	VMASKMOVPS Y2, Y15, (R8)(CX*4)
	SUM_LANES
	VMOVSS     X0, sum+40(FP)
	VZEROUPPER
	RET

// func normalize(logp, p *float32, n int, logSum, scale float32)
TEXT ·normalize(SB), NOSPLIT, $0-32
	MOVQ         logp+0(FP), DI
	MOVQ         p+8(FP), R8
	MOVQ         n+16(FP), DX
	VBROADCASTSS logSum+24(FP), Y2
	VBROADCASTSS scale+28(FP), Y3
	SPLIT_LAST_VECTOR
	XORL         AX, AX
	TESTQ        CX, CX
	JZ           last

whole:
	VMOVUPS (DI)(AX*4), Y0
	VSUBPS  Y2, Y0, Y0
	VMULPS  (R8)(AX*4), Y3, Y1
	VMOVUPS Y0, (DI)(AX*4)
	VMOVUPS Y1, (R8)(AX*4)
	NEXT(whole)

last:
	VMASKMOVPS (DI)(CX*4), Y15, Y0
	VMASKMOVPS (R8)(CX*4), Y15, Y1
	VSUBPS     Y2, Y0, Y0
	VMULPS     Y3, Y1, Y1
	VMASKMOVPS Y0, Y15, (DI)(CX*4)
	VMASKMOVPS Y1, Y15, (R8)(CX*4)
	VZEROUPPER
	RET
