//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// FETCH loads this block of candidate k of the strip, and keeps a copy.
#define FETCH(k, feedback) \
	MOVL       Scan_columns+4*k(DI)(CX*4), AX; \
	VMOVDQU    (SI)(AX*1), feedback;           \
	PREFETCHT0 192(SI)(AX*1);                  \
	VMOVDQU    feedback, 32*k(R10)

// MEET marks the guesses that give the same feedback in a and b.
#define MEET(a, b, marks) \
	VPCMPEQB a, b, Y9; \
	VPOR     Y9, marks, marks

// EARLIER meets the strip with an earlier candidate.
#define EARLIER(k) \
	VMOVDQU 32*k(AX), Y8; \
	MEET(Y8, Y0, Y4);     \
	MEET(Y8, Y1, Y5);     \
	MEET(Y8, Y2, Y6);     \
	MEET(Y8, Y3, Y7)

// WEIGH adds two candidates' weights to the guesses marked, with -1, in a and b.
#define WEIGH(k, a, b) \
	VPBROADCASTD Scan_weights+2*k(DI)(CX*2), Y10; \
	VPUNPCKLBW   b, a, Y8;                        \
	VPUNPCKHBW   b, a, Y9;                        \
	VPUNPCKLBW   Y8, Y8, Y0;                      \
	VPUNPCKHBW   Y8, Y8, Y1;                      \
	VPUNPCKLBW   Y9, Y9, Y2;                      \
	VPUNPCKHBW   Y9, Y9, Y3;                      \
	VPMADDWD     Y10, Y0, Y0;                     \
	VPMADDWD     Y10, Y1, Y1;                     \
	VPMADDWD     Y10, Y2, Y2;                     \
	VPMADDWD     Y10, Y3, Y3;                     \
	VPSUBD       Y0, Y12, Y12;                    \
	VPSUBD       Y1, Y13, Y13;                    \
	VPSUBD       Y2, Y14, Y14;                    \
	VPSUBD       Y3, Y15, Y15

// func nextAVX2(s *Scan, limit int32) uint32
//
// Y0-Y3 hold a strip's feedback and Y4-Y7 its clashes. Y12-Y15 hold the weights
// of guesses 0-3, 4-7, 8-11 and 12-15 in their low halves, and of the next
// sixteen in their high halves. CX counts candidates and BX blocks.
TEXT ·nextAVX2(SB), NOSPLIT, $0-20
	MOVQ         s+0(FP), DI
	MOVL         limit+8(FP), AX
	VMOVD        AX, X11
	VPBROADCASTD X11, Y11
	MOVQ         Scan_block(DI), BX
	MOVQ         Scan_guesses(DI), R8
	MOVQ         Scan_guesses+8(DI), R9
	ADDQ         R9, R9
	MOVQ         Scan_Steps(DI), R11
	LEAQ         Scan_seen(DI), R12

block:
	XORL  DX, DX
	CMPQ  BX, R9
	JGE   done
	MOVL  (R8)(BX*4), DX
	INCQ  BX
	TESTL DX, DX
	JZ    block
	LEAQ  -1(BX), SI
	SHLQ  $5, SI
	ADDQ  Scan_table(DI), SI
	MOVQ  R12, R10
	XORL  CX, CX
	VPXOR Y12, Y12, Y12
	VPXOR Y13, Y13, Y13
	VPXOR Y14, Y14, Y14
	VPXOR Y15, Y15, Y15

strip:
	LEAQ     const_stripSteps(R11)(CX*2), R11
	FETCH(0, Y0)
	FETCH(1, Y1)
	FETCH(2, Y2)
	FETCH(3, Y3)
	VPXOR    Y4, Y4, Y4
	VPCMPEQB Y0, Y1, Y5
	VPCMPEQB Y0, Y2, Y6
	VPCMPEQB Y0, Y3, Y7
	MEET(Y1, Y2, Y6)
	MEET(Y1, Y3, Y7)
	MEET(Y2, Y3, Y7)
	MOVQ     R12, AX
	CMPQ     AX, R10
	JEQ      weigh

earlier:
	EARLIER(0)
	EARLIER(1)
	EARLIER(2)
	EARLIER(3)
	ADDQ $128, AX
	CMPQ AX, R10
	JNE  earlier

weigh:
	WEIGH(0, Y4, Y5)
	WEIGH(2, Y6, Y7)
	VPCMPGTD  Y12, Y11, Y0
	VPCMPGTD  Y13, Y11, Y1
	VPCMPGTD  Y14, Y11, Y2
	VPCMPGTD  Y15, Y11, Y3
	VPACKSSDW Y1, Y0, Y0
	VPACKSSDW Y3, Y2, Y2
	VPACKSSWB Y2, Y0, Y0
	VPMOVMSKB Y0, AX
	ANDL      AX, DX
	JZ        block
	ADDQ      $128, R10
	ADDQ      $const_strip, CX
	CMPQ      CX, Scan_count(DI)
	JLT       strip

	VPERM2I128 $0x20, Y13, Y12, Y0
	VPERM2I128 $0x20, Y15, Y14, Y1
	VPERM2I128 $0x31, Y13, Y12, Y2
	VPERM2I128 $0x31, Y15, Y14, Y3
	VMOVDQU    Y0, Scan_Weight(DI)
	VMOVDQU    Y1, Scan_Weight+32(DI)
	VMOVDQU    Y2, Scan_Weight+64(DI)
	VMOVDQU    Y3, Scan_Weight+96(DI)

done:
	MOVQ BX, Scan_block(DI)
	MOVQ R11, Scan_Steps(DI)
	MOVL DX, ret+16(FP)
	VZEROUPPER
	RET
