// NEON instructions that Go's assembler lacks, on four float32 lanes. Operands are register
// numbers in Go's order: VFSUB(m, n, d) sets Vd = Vn - Vm.
#define ENCODE(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))

#define VFADD(m, n, d) ENCODE(0x4e20d400, m, n, d)
#define VFSUB(m, n, d) ENCODE(0x4ea0d400, m, n, d)
#define VFMUL(m, n, d) ENCODE(0x6e20dc00, m, n, d)
#define VFDIV(m, n, d) ENCODE(0x6e20fc00, m, n, d)
#define VFMAX(m, n, d) ENCODE(0x4e20f400, m, n, d) // NaN if either is
#define VFADDP(m, n, d) ENCODE(0x6e20d400, m, n, d) // sums of neighboring lanes
#define VFCMGT(m, n, d) ENCODE(0x6ea0e400, m, n, d) // all ones where Vn > Vm
#define VFACGT(m, n, d) ENCODE(0x6ea0ec00, m, n, d) // all ones where |Vn| > |Vm|
#define VBIC(m, n, d) ENCODE(0x4e601c00, m, n, d) // Vn and not Vm
#define VFSQRT(n, d) ENCODE(0x6ea1f800, 0, n, d)
#define VFCVTNS(n, d) ENCODE(0x4e21a800, 0, n, d) // to the nearest integer
#define VSCVTF(n, d) ENCODE(0x4e21d800, 0, n, d) // from an integer

// SUM_LANES leaves the sum of V0's lanes in F0.
#define SUM_LANES VFADDP(0, 0, 0); VFADDP(0, 0, 0)

// BROADCAST fills a vector with the float32 at an offset from a register. It overwrites R15.
#define BROADCAST(offset, base, v) ADD $(offset), base, R15; VLD1R (R15), [v.S4]
