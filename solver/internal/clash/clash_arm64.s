//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// FETCH loads this block of the next candidate, and keeps a copy.
#define FETCH(low, high) \
	MOVWU.P 4(R11), R14;               \
	ADD     R8, R14;                   \
	VLD1    (R14), [low.B16, high.B16]; \
	VST1.P  [low.B16, high.B16], 32(R10)

// MEET marks the guesses that give the same feedback in a and b.
#define MEET(a, b, marks) \
	VCMEQ a.B16, b.B16, V28.B16; \
	VORR  V28.B16, marks.B16, marks.B16

// SUM adds the weight in V29 to the 16-bit sums of the marked guesses.
#define SUM(marks, low, high) \
	VZIP1 marks.B16, marks.B16, V26.B16; \
	VZIP2 marks.B16, marks.B16, V27.B16; \
	VAND  V29.B16, V26.B16, V26.B16;     \
	VAND  V29.B16, V27.B16, V27.B16;     \
	VADD  V26.H8, low.H8, low.H8;        \
	VADD  V27.H8, high.H8, high.H8

// WEIGH adds the next candidate's weight to V0-V3.
#define WEIGH(low, high) \
	VLD1R.P 2(R12), [V29.H8]; \
	SUM(low, V0, V1);         \
	SUM(high, V2, V3)

#define WIDEN(sums, low, high) \
	VUADDW  sums.H4, low.S4, low.S4; \
	VUADDW2 sums.H8, high.S4, high.S4

// SIGNS gives each of sixteen guesses its bit if its weight is negative.
#define SIGNS(a, b, c, d, out) \
	VUZP2  b.H8, a.H8, V26.H8;        \
	VUZP2  d.H8, c.H8, V27.H8;        \
	VUZP2  V27.B16, V26.B16, out.B16; \
	VCMTST V30.B16, out.B16, out.B16; \
	VAND   V31.B16, out.B16, out.B16

#define CLEAR(v) VEOR v.B16, v.B16, v.B16
#define RESTORE(v) VADD V29.S4, v.S4, v.S4

// func nextNEON(s *Scan, limit int32) uint32
//
// V0-V7 hold a strip's feedback and V8-V15 its clashes, two registers for each
// candidate. V16-V23 hold the guesses' weights less the limit. R9 counts
// candidates and R2 blocks.
TEXT ·nextNEON(SB), NOSPLIT, $0-20
	MOVD  s+0(FP), R0
	MOVW  limit+8(FP), R1
	NEGW  R1, R15
	MOVD  Scan_block(R0), R2
	MOVD  Scan_guesses(R0), R3
	MOVD  (Scan_guesses+8)(R0), R4
	ADD   R4, R4
	MOVD  Scan_Steps(R0), R5
	MOVD  Scan_count(R0), R16
	ADD   $Scan_seen, R0, R6
	VMOVI $0x80, V30.B16
	MOVD  $0x8040201008040201, R14
	VDUP  R14, V31.D2

block:
	MOVD  ZR, R7
	CMP   R4, R2
	BGE   done
	MOVWU (R3)(R2<<2), R7
	MOVD  Scan_table(R0), R8
	ADD   R2<<5, R8
	ADD   $1, R2
	CBZW  R7, block
	MOVD  ZR, R9
	MOVD  R6, R10
	ADD   $Scan_columns, R0, R11
	ADD   $Scan_weights, R0, R12
	VDUP  R15, V16.S4
	VMOV  V16.B16, V17.B16
	VMOV  V16.B16, V18.B16
	VMOV  V16.B16, V19.B16
	VMOV  V16.B16, V20.B16
	VMOV  V16.B16, V21.B16
	VMOV  V16.B16, V22.B16
	VMOV  V16.B16, V23.B16

strip:
	ADD   R9<<1, R5
	ADD   $const_stripSteps, R5
	MOVD  R10, R13
	FETCH(V0, V1)
	FETCH(V2, V3)
	FETCH(V4, V5)
	FETCH(V6, V7)
	CLEAR(V8)
	CLEAR(V9)
	VCMEQ V0.B16, V2.B16, V10.B16
	VCMEQ V1.B16, V3.B16, V11.B16
	VCMEQ V0.B16, V4.B16, V12.B16
	VCMEQ V1.B16, V5.B16, V13.B16
	VCMEQ V0.B16, V6.B16, V14.B16
	VCMEQ V1.B16, V7.B16, V15.B16
	MEET(V2, V4, V12)
	MEET(V3, V5, V13)
	MEET(V2, V6, V14)
	MEET(V3, V7, V15)
	MEET(V4, V6, V14)
	MEET(V5, V7, V15)
	MOVD  R6, R14
	CBZ   R9, weigh

earlier:
	VLD1.P 32(R14), [V24.B16, V25.B16]
	MEET(V24, V0, V8)
	MEET(V25, V1, V9)
	MEET(V24, V2, V10)
	MEET(V25, V3, V11)
	MEET(V24, V4, V12)
	MEET(V25, V5, V13)
	MEET(V24, V6, V14)
	MEET(V25, V7, V15)
	CMP    R13, R14
	BNE    earlier

weigh:
	CLEAR(V0)
	CLEAR(V1)
	CLEAR(V2)
	CLEAR(V3)
	WEIGH(V8, V9)
	WEIGH(V10, V11)
	WEIGH(V12, V13)
	WEIGH(V14, V15)
	WIDEN(V0, V16, V17)
	WIDEN(V1, V18, V19)
	WIDEN(V2, V20, V21)
	WIDEN(V3, V22, V23)
	SIGNS(V16, V17, V18, V19, V0)
	SIGNS(V20, V21, V22, V23, V1)
	VADDP V1.B16, V0.B16, V0.B16
	VADDP V0.B16, V0.B16, V0.B16
	VADDP V0.B16, V0.B16, V0.B16
	VMOV  V0.S[0], R14
	ANDW  R14, R7
	CBZW  R7, block
	ADD   $const_strip, R9
	CMP   R16, R9
	BLT   strip

	VDUP   R1, V29.S4
	RESTORE(V16)
	RESTORE(V17)
	RESTORE(V18)
	RESTORE(V19)
	RESTORE(V20)
	RESTORE(V21)
	RESTORE(V22)
	RESTORE(V23)
	ADD    $Scan_Weight, R0, R14
	VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(R14)
	VST1   [V20.S4, V21.S4, V22.S4, V23.S4], (R14)

done:
	MOVD R2, Scan_block(R0)
	MOVD R5, Scan_Steps(R0)
	MOVW R7, ret+16(FP)
	RET
