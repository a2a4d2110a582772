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
