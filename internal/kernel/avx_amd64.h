// Registers of every tile: AX the tile, SI a, DI b, BX bias and then c, CX depth left.
// In bytes: R8 aRow, R9 3·aRow, R10 aStep, R11 bRow, R12 cRow.
#define LOAD_TILE \
	MOVQ tile_a(AX), SI      \
	MOVQ tile_b(AX), DI      \
	MOVQ tile_bias(AX), BX   \
	MOVQ tile_depth(AX), CX  \
	MOVQ tile_aRow(AX), R8   \
	MOVQ tile_aStep(AX), R10 \
	MOVQ tile_bRow(AX), R11  \
	MOVQ tile_cRow(AX), R12  \
	SHLQ $2, R8              \
	SHLQ $2, R10             \
	SHLQ $2, R11             \
	SHLQ $2, R12             \
	LEAQ (R8)(R8*2), R9

#define NEXT_DEPTH(loop) \
	ADDQ R10, SI \
	ADDQ R11, DI \
	DECQ CX      \
	JNZ  loop

// SUM_LANES leaves the sum of Y0's lanes in the lowest. It overwrites X1.
#define SUM_LANES \
	VEXTRACTF128 $1, Y0, X1 \
	VADDPS       X1, X0, X0 \
	VMOVHLPS     X0, X0, X1 \
	VADDPS       X1, X0, X0 \
	VMOVSHDUP    X0, X1     \
	VADDSS       X1, X0, X0
