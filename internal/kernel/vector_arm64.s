//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// COUNT_DOWN takes step from a register, and loops until it is zero.
#define COUNT_DOWN(step, left, loop) SUB $step, left; CBNZ left, loop

// func transposeBlock(dst, src *float32, dstStride, srcStride int)
TEXT ·transposeBlock(SB), NOSPLIT, $0-32
	MOVD   dst+0(FP), R0
	MOVD   src+8(FP), R1
	MOVD   dstStride+16(FP), R2
	MOVD   srcStride+24(FP), R3
	LSL    $2, R2
	LSL    $2, R3
	VLD1.P (R1)(R3), [V0.S4]
	VLD1.P (R1)(R3), [V1.S4]
	VLD1.P (R1)(R3), [V2.S4]
	VLD1   (R1), [V3.S4]
	VZIP1  V2.S4, V0.S4, V4.S4
	VZIP2  V2.S4, V0.S4, V5.S4
	VZIP1  V3.S4, V1.S4, V6.S4
	VZIP2  V3.S4, V1.S4, V7.S4
	VZIP1  V6.S4, V4.S4, V0.S4
	VZIP2  V6.S4, V4.S4, V1.S4
	VZIP1  V7.S4, V5.S4, V2.S4
	VZIP2  V7.S4, V5.S4, V3.S4
	VST1.P [V0.S4], (R0)(R2)
	VST1.P [V1.S4], (R0)(R2)
	VST1.P [V2.S4], (R0)(R2)
	VST1   [V3.S4], (R0)
	RET

// The dot products go 16 columns at a time: sums or dx in V0 to V3, x in V4 to V7, w in V8 to V11.
#define SUMS [V0.S4, V1.S4, V2.S4, V3.S4]
#define INPUTS [V4.S4, V5.S4, V6.S4, V7.S4]
#define WEIGHTS [V8.S4, V9.S4, V10.S4, V11.S4]
#define EACH_OF_16(do) do(V0, V4, V8); do(V1, V5, V9); do(V2, V6, V10); do(V3, V7, V11)

#define CLEAR(sum, x, w) VEOR sum.B16, sum.B16, sum.B16
#define DOT(sum, x, w) VFMLA x.S4, w.S4, sum.S4

// func dotBlocks(out, x, w *float32, picks []uint16, n, stride int)
TEXT ·dotBlocks(SB), NOSPLIT, $0-64
	MOVD out+0(FP), R0
	MOVD w+16(FP), R2
	MOVD picks_base+24(FP), R3
	MOVD picks_len+32(FP), R4
	MOVD stride+56(FP), R6
	LSL  $2, R6

pick:
	MOVD    x+8(FP), R1
	MOVD    n+48(FP), R5
	MOVHU.P 2(R3), R7
	MADD    R6, R2, R7, R7
	EACH_OF_16(CLEAR)

block:
	VLD1.P 64(R1), INPUTS
	VLD1.P 64(R7), WEIGHTS
	EACH_OF_16(DOT)
	COUNT_DOWN(16, R5, block)

	VFADD(1, 0, 0)
	VFADD(3, 2, 2)
	VFADD(2, 0, 0)
	SUM_LANES
	FMOVS.P F0, 4(R0)
	COUNT_DOWN(1, R4, pick)
	RET

// V12 holds the pick's gradient.
#define ADD_TO_DX(dx, x, w) VFMLA V12.S4, w.S4, dx.S4
#define ADD_TO_DW(dx, x, dw) VFMLA V12.S4, x.S4, dw.S4

// func dotBlocksGrad(dx, dw, x, w, grad *float32, picks []uint16, n, stride int)
TEXT ·dotBlocksGrad(SB), NOSPLIT, $0-80
	MOVD dx+0(FP), R0
	MOVD dw+8(FP), R8
	MOVD x+16(FP), R1
	MOVD w+24(FP), R2
	MOVD n+64(FP), R5
	MOVD stride+72(FP), R6
	LSL  $2, R6

block:
	MOVD   grad+32(FP), R9
	MOVD   picks_base+40(FP), R3
	MOVD   picks_len+48(FP), R4
	VLD1   (R0), SUMS
	VLD1.P 64(R1), INPUTS

pick:
	MOVHU.P 2(R3), R7
	VLD1R.P 4(R9), [V12.S4]
	MADD    R6, R2, R7, R10
	VLD1    (R10), WEIGHTS
	EACH_OF_16(ADD_TO_DX)
	MADD    R6, R8, R7, R10
	VLD1    (R10), WEIGHTS
	EACH_OF_16(ADD_TO_DW)
	VST1    WEIGHTS, (R10)
	COUNT_DOWN(1, R4, pick)

	VST1.P SUMS, 64(R0)
	ADD    $64, R2
	ADD    $64, R8
	COUNT_DOWN(16, R5, block)
	RET

// func reluGradVectors(dz, dy, y *float32, n int)
TEXT ·reluGradVectors(SB), NOSPLIT, $0-32
	MOVD dz+0(FP), R0
	MOVD dy+8(FP), R1
	MOVD y+16(FP), R2
	MOVD n+24(FP), R3
	VEOR V0.B16, V0.B16, V0.B16

loop:
	VLD1.P 16(R1), [V1.S4]
	VLD1.P 16(R2), [V2.S4]
	VFCMGT(0, 2, 2)
	VAND   V2.B16, V1.B16, V1.B16
	VST1.P [V1.S4], 16(R0)
	COUNT_DOWN(4, R3, loop)
	RET

// func axpyVectors(y, x *float32, n int, a float32)
TEXT ·axpyVectors(SB), NOSPLIT, $0-28
	MOVD  y+0(FP), R0
	MOVD  x+8(FP), R1
	MOVD  n+16(FP), R2
	FMOVS a+24(FP), F0
	VDUP  V0.S[0], V0.S4

loop:
	VLD1   (R0), [V1.S4]
	VLD1.P 16(R1), [V2.S4]
	VFMLA  V0.S4, V2.S4, V1.S4
	VST1.P [V1.S4], 16(R0)
	COUNT_DOWN(4, R2, loop)
	RET

// FLUSH_TINY zeroes the lanes smaller in size than V14.
#define FLUSH_TINY(moment) VFACGT(moment, 14, 3); VBIC(3, moment, moment)

// func adamVectors(w, m, v, grad *float32, n int, c *AdamCoefficients, floor float32)
TEXT ·adamVectors(SB), NOSPLIT, $0-52
	MOVD  w+0(FP), R0
	MOVD  m+8(FP), R1
	MOVD  v+16(FP), R2
	MOVD  grad+24(FP), R3
	MOVD  n+32(FP), R4
	MOVD  c+40(FP), R5
	BROADCAST(AdamCoefficients_GradScale, R5, V7)
	BROADCAST(AdamCoefficients_Beta1, R5, V8)
	BROADCAST(AdamCoefficients_Beta2, R5, V9)
	BROADCAST(AdamCoefficients_Rate, R5, V12)
	BROADCAST(AdamCoefficients_Epsilon, R5, V13)
	FMOVS floor+48(FP), F14
	VDUP  V14.S[0], V14.S4
	FMOVS $1.0, F0
	VDUP  V0.S[0], V0.S4
	VFSUB(8, 0, 10)
	VFSUB(9, 0, 11)

loop:
	VLD1.P 16(R3), [V0.S4]
	VLD1   (R1), [V4.S4]
	VLD1   (R2), [V5.S4]
	VLD1   (R0), [V6.S4]
	VFMUL(7, 0, 0)
	VFMUL(10, 0, 1)
	VFMLA  V8.S4, V4.S4, V1.S4
	FLUSH_TINY(1)
	VST1.P [V1.S4], 16(R1)
	VFMUL(11, 0, 2)
	VFMUL(0, 2, 2)
	VFMLA  V9.S4, V5.S4, V2.S4
	FLUSH_TINY(2)
	VST1.P [V2.S4], 16(R2)
	VFSQRT(2, 2)
	VFADD(13, 2, 2)
	VFDIV(2, 1, 1)
	VFMLS  V12.S4, V1.S4, V6.S4
	VST1.P [V6.S4], 16(R0)
	COUNT_DOWN(4, R4, loop)
	RET

// SERIES_TERM is one step of Horner's rule, with the remainder in V3 and the total in V2.
#define SERIES_TERM(coefficient) \
	VMOV  coefficient.B16, V6.B16 \
	VFMLA V3.S4, V2.S4, V6.S4     \
	VMOV  V6.B16, V2.B16

// func shiftAndExpVectors(logp, p, logits *float32, n int, c *expConstants, top float32) (sum float32)
// The exponential follows expNonPositive.
TEXT ·shiftAndExpVectors(SB), NOSPLIT, $0-52
	MOVD  logp+0(FP), R0
	MOVD  p+8(FP), R1
	MOVD  logits+16(FP), R2
	MOVD  n+24(FP), R3
	MOVD  c+32(FP), R4
	FMOVS top+40(FP), F13
	VDUP  V13.S[0], V13.S4
	BROADCAST(expConstants_floor, R4, V8)
	BROADCAST(expConstants_log2E, R4, V9)
	BROADCAST(expConstants_ln2High, R4, V10)
	BROADCAST(expConstants_ln2Low, R4, V11)
	BROADCAST(expConstants_series, R4, V16)
	BROADCAST(expConstants_series+4, R4, V17)
	BROADCAST(expConstants_series+8, R4, V18)
	BROADCAST(expConstants_series+12, R4, V19)
	BROADCAST(expConstants_series+16, R4, V20)
	BROADCAST(expConstants_series+20, R4, V21)
	VEOR  V0.B16, V0.B16, V0.B16

loop:
	VLD1.P 16(R2), [V1.S4]
	VFSUB(13, 1, 1)
	VST1.P [V1.S4], 16(R0)
	VFCMGT(1, 8, 7)            // the lanes under the floor
	VFMAX(8, 1, 3)
	VFMUL(9, 3, 4)
	VFCVTNS(4, 5)              // the power of two
	VSCVTF(5, 4)
	VFMLS  V10.S4, V4.S4, V3.S4
	VFMLS  V11.S4, V4.S4, V3.S4
	VMOV   V16.B16, V2.B16
	SERIES_TERM(V17)
	SERIES_TERM(V18)
	SERIES_TERM(V19)
	SERIES_TERM(V20)
	SERIES_TERM(V21)
	SERIES_TERM(V21)
	VSHL   $23, V5.S4, V5.S4
	VADD   V5.S4, V2.S4, V2.S4
	VBIC(7, 2, 2)
	VST1.P [V2.S4], 16(R1)
	VFADD(2, 0, 0)
	COUNT_DOWN(4, R3, loop)

	SUM_LANES
	FMOVS F0, sum+48(FP)
	RET
