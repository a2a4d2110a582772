//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// Registers of every tile: R0 the tile, R1 a, R2 b, R3 bias, R4 c, R5 depth left.
// In bytes: R6 aRow, R7 aStep, R8 bRow, R9 cRow. V30 is the floor and V31 zero.
#define LOAD_TILE \
	MOVD tile_a(R0), R1            \
	MOVD tile_b(R0), R2            \
	MOVD tile_bias(R0), R3         \
	MOVD tile_c(R0), R4            \
	MOVD tile_depth(R0), R5        \
	MOVD tile_aRow(R0), R6         \
	MOVD tile_aStep(R0), R7        \
	MOVD tile_bRow(R0), R8         \
	MOVD tile_cRow(R0), R9         \
	LSL  $2, R6                    \
	LSL  $2, R7                    \
	LSL  $2, R8                    \
	LSL  $2, R9                    \
	BROADCAST(tile_floor, R0, V30) \
	VEOR V31.B16, V31.B16, V31.B16

// Each 16 sums take four registers, named by the first one's number and then one by one.
#define FOUR_GROUPS(do) \
	do(0, V0, V1, V2, V3); do(4, V4, V5, V6, V7); do(8, V8, V9, V10, V11); do(12, V12, V13, V14, V15)

#define SIX_GROUPS(do) \
	FOUR_GROUPS(do); do(16, V16, V17, V18, V19); do(20, V20, V21, V22, V23)

#define LOAD_BIAS(first, p, q, r, s) VLD1 (R3), [p.S4, q.S4, r.S4, s.S4]

// ADD_PRODUCTS adds the element of a in V28 times the 16 elements of b in V24 to V27.
#define ADD_PRODUCTS(p, q, r, s) \
	VFMLA V24.S4, V28.S4, p.S4 \
	VFMLA V25.S4, V28.S4, q.S4 \
	VFMLA V26.S4, V28.S4, r.S4 \
	VFMLA V27.S4, V28.S4, s.S4

// ROW takes its element of a from R10, and moves R10 down a row.
#define ROW(first, p, q, r, s) \
	VLD1R (R10), [V28.S4] \
	ADD   R6, R10         \
	ADD_PRODUCTS(p, q, r, s)

#define FINISH(sum) VFMAX(30, sum, sum); VFADD(31, sum, sum)

#define STORE(first, p, q, r, s) \
	FINISH(first); FINISH(first+1); FINISH(first+2); FINISH(first+3) \
	VST1 [p.S4, q.S4, r.S4, s.S4], (R4)                              \
	ADD  R9, R4

#define LOAD_STEP \
	VLD1 (R2), [V24.S4, V25.S4, V26.S4, V27.S4] \
	MOVD R1, R10

#define NEXT_DEPTH(loop) \
	ADD  R7, R1 \
	ADD  R8, R2 \
	SUB  $1, R5 \
	CBNZ R5, loop

// func tile6x16(t *tile)
TEXT ·tile6x16(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	LOAD_TILE
	SIX_GROUPS(LOAD_BIAS)

loop:
	LOAD_STEP
	SIX_GROUPS(ROW)
	NEXT_DEPTH(loop)
	SIX_GROUPS(STORE)
	RET

// func tile4x16(t *tile)
TEXT ·tile4x16(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	LOAD_TILE
	FOUR_GROUPS(LOAD_BIAS)

loop:
	LOAD_STEP
	FOUR_GROUPS(ROW)
	NEXT_DEPTH(loop)
	FOUR_GROUPS(STORE)
	RET

#define FOUR_SCALARS(do) do(0, F0); do(1, F1); do(2, F2); do(3, F3)
#define SCALAR_BIAS(number, sum) FMOVS (R3)(R11<<2), sum
#define SCALAR_ROW(number, sum) FMOVS (R10), F28; ADD R6, R10; FMADDS F24, sum, F28, sum
#define SCALAR_STORE(number, sum) FINISH(number); FMOVS sum, (R4)(R11<<2); ADD R9, R4

// func tile4x1(t *tile, column int)
TEXT ·tile4x1(SB), NOSPLIT, $0-16
	MOVD t+0(FP), R0
	MOVD column+8(FP), R11
	LOAD_TILE
	FOUR_SCALARS(SCALAR_BIAS)

loop:
	FMOVS (R2)(R11<<2), F24
	MOVD  R1, R10
	FOUR_SCALARS(SCALAR_ROW)
	NEXT_DEPTH(loop)
	FOUR_SCALARS(SCALAR_STORE)
	RET

#define NEXT_BIAS(first, p, q, r, s) VLD1.P 64(R3), [p.S4, q.S4, r.S4, s.S4]
#define NEXT_PRODUCTS(first, p, q, r, s) \
	VLD1.P 64(R10), [V24.S4, V25.S4, V26.S4, V27.S4] \
	ADD_PRODUCTS(p, q, r, s)

// func tile1x64(t *tile, depths []uint16)
TEXT ·tile1x64(SB), NOSPLIT, $0-32
	MOVD t+0(FP), R0
	LOAD_TILE
	MOVD depths_base+8(FP), R6
	MOVD depths_len+16(FP), R5
	FOUR_GROUPS(NEXT_BIAS)
	CBZ  R5, store

loop:
	MOVHU.P 2(R6), R11
	ADD     R11<<2, R1, R10
	VLD1R   (R10), [V28.S4]
	MADD    R8, R2, R11, R10
	FOUR_GROUPS(NEXT_PRODUCTS)
	SUB     $1, R5
	CBNZ    R5, loop

store:
	MOVD $64, R9 // the groups lie side by side
	FOUR_GROUPS(STORE)
	RET
