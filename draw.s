	.file	"<string>"
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI0_0:
	.quad	0x3eb0000000000000
.LCPI0_1:
	.quad	0x3ee0000000000000
.LCPI0_5:
	.quad	0x3ff0000000000000
.LCPI0_30:
	.quad	0x3fe0000000000000
.LCPI0_31:
	.quad	0x3cb0000000000000
.LCPI0_32:
	.quad	0x3ef0000000000000
.LCPI0_33:
	.quad	0x3fefffffffffffff
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI0_2:
	.long	3982152891
.LCPI0_3:
	.long	2890668881
.LCPI0_4:
	.long	830770091
.LCPI0_6:
	.long	0x3f000000
.LCPI0_7:
	.long	0x37800000
.LCPI0_8:
	.long	0xff800000
.LCPI0_9:
	.long	0x3fb8aa3b
.LCPI0_10:
	.long	0xc2700000
.LCPI0_11:
	.long	0x42700000
.LCPI0_12:
	.long	0x4b400000
.LCPI0_13:
	.long	0xcb400000
.LCPI0_14:
	.long	0x3d64b6af
.LCPI0_15:
	.long	0x3e78767c
.LCPI0_16:
	.long	0x3f317169
.LCPI0_17:
	.long	0x3f7ffb0e
.LCPI0_18:
	.long	0x3f800000
.LCPI0_19:
	.long	0x40800000
.LCPI0_20:
	.long	0x40000000
.LCPI0_21:
	.long	0x7fffffff
.LCPI0_22:
	.long	0x477fff80
.LCPI0_23:
	.long	8388607
.LCPI0_24:
	.long	0x3dd8c49f
.LCPI0_25:
	.long	0xbf3633bc
.LCPI0_26:
	.long	0x3fb26f9f
.LCPI0_27:
	.long	0xc2b1a271
.LCPI0_28:
	.long	0x33b17218
.LCPI0_29:
	.long	0x477fff00
	.section	.ltext,"axl",@progbits
	.globl	_ZN5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29
	.p2align	4
	.type	_ZN5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,@function
_ZN5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29:
	pushq	%rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	subq	$1080, %rsp
	movq	%rdx, 392(%rsp)
	movq	2264(%rsp), %r14
	movq	2272(%rsp), %rdx
	movq	%r8, 408(%rsp)
	movq	%rcx, 400(%rsp)
	subq	%r14, %rdx
	testq	%rdx, %rdx
	jle	.LBB0_47
	movq	2288(%rsp), %rax
	movq	2280(%rsp), %rcx
	movabsq	$-7046029254386353131, %r8
	movq	%rdi, 224(%rsp)
	movabsq	$-4658895280553007687, %rdi
	movq	1824(%rsp), %rbp
	movq	1800(%rsp), %r10
	movq	%rsi, 296(%rsp)
	movq	1472(%rsp), %rsi
	movq	%r9, %rbx
	movabsq	$-7723592293110705685, %r9
	movq	1728(%rsp), %r13
	movq	1888(%rsp), %r11
	movq	1880(%rsp), %r15
	movq	1864(%rsp), %r12
	vpxor	%xmm13, %xmm13, %xmm13
	movq	%rbx, 304(%rsp)
	leaq	(%rax,%rcx,2), %rax
	vcvtsi2sd	%rbp, %xmm15, %xmm0
	movq	%r12, 16(%rsp)
	imulq	%r8, %rax
	leaq	1(%r10), %r8
	sarq	%r8
	movq	%r8, 320(%rsp)
	movq	%rax, %rcx
	shrq	$30, %rcx
	xorq	%rax, %rcx
	imulq	%rdi, %rcx
	movq	%rcx, %rax
	shrq	$27, %rax
	xorq	%rcx, %rax
	movabsq	$.const.array.data+96, %rcx
	vmovdqa	(%rcx), %ymm9
	movabsq	$.const.array.data+64, %rcx
	imulq	%r9, %rax
	vmovdqa	(%rcx), %ymm10
	movabsq	$.const.array.data+32, %rcx
	vmovdqa	(%rcx), %ymm11
	movabsq	$.const.array.data, %rcx
	vmovdqa	(%rcx), %ymm12
	leaq	-1(%rbp), %rcx
	movq	%rax, %rdi
	shrq	$31, %rdi
	movq	%rcx, 352(%rsp)
	imulq	%r10, %rcx
	xorq	%rax, %rdi
	movabsq	$.LCPI0_6, %rax
	movq	%rdi, 336(%rsp)
	movabsq	$9223372036854775804, %rdi
	vbroadcastss	(%rax), %ymm2
	movabsq	$.LCPI0_22, %rax
	andq	%r10, %rdi
	vbroadcastss	(%rax), %ymm1
	movq	2744(%rsp), %rax
	movq	%rcx, 368(%rsp)
	movq	%rsi, %rcx
	imulq	1464(%rsp), %rcx
	movq	%rdi, 256(%rsp)
	negq	%rdi
	movq	%rdi, 288(%rsp)
	movq	2672(%rsp), %rdi
	vmovdqu	%ymm9, 544(%rsp)
	vmovdqu	%ymm10, 512(%rsp)
	vmovdqu	%ymm11, 480(%rsp)
	leaq	(,%rax,4), %r9
	vmovdqu	%ymm12, 448(%rsp)
	leaq	(,%rdi,8), %rsi
	vmovups	%ymm2, 576(%rsp)
	movq	%r9, 120(%rsp)
	movq	%rcx, 112(%rsp)
	movq	%r10, %rcx
	shlq	$7, %rcx
	vmovups	%ymm1, 752(%rsp)
	movq	%rcx, 360(%rsp)
	movabsq	$.LCPI0_0, %rcx
	movq	%rsi, 328(%rsp)
	movq	1472(%rsp), %rsi
	vmulsd	(%rcx), %xmm0, %xmm0
	movabsq	$.LCPI0_1, %rcx
	vaddsd	(%rcx), %xmm0, %xmm0
	movl	%r10d, %ecx
	andl	$3, %ecx
	movq	%rcx, 264(%rsp)
	shll	$7, %ecx
	addq	%rsi, %rsi
	movq	%rcx, 80(%rsp)
	movq	2728(%rsp), %rcx
	movq	%rsi, 104(%rsp)
	leaq	(,%r13,4), %rsi
	movabsq	$.LCPI0_4, %r13
	movq	%rsi, 32(%rsp)
	leaq	(%rcx,%rax,4), %rax
	leaq	128(%rcx), %rsi
	leaq	-1(%r10), %rcx
	movq	%rsi, 240(%rsp)
	leaq	(,%r11,4), %rsi
	movq	%rcx, 232(%rsp)
	leaq	(,%r14,4), %rcx
	movabsq	$.LCPI0_2, %r11
	movq	%rax, 248(%rsp)
	movq	2656(%rsp), %rax
	vcvtsd2ss	%xmm0, %xmm0, %xmm0
	movq	%rsi, 312(%rsp)
	leaq	(,%r15,8), %rsi
	movq	%rcx, 96(%rsp)
	leaq	(,%r10,4), %rcx
	movabsq	$.LCPI0_3, %r15
	movq	%rsi, 88(%rsp)
	movq	%rcx, 272(%rsp)
	vbroadcastss	%xmm0, %ymm0
	addq	$384, %rax
	vmovups	%ymm0, 784(%rsp)
	movq	%rax, 280(%rsp)
	jmp	.LBB0_3
	.p2align	4
.LBB0_2:
	movq	(%rsp), %r14
	movq	16(%rsp), %rax
	movq	344(%rsp), %rcx
	movq	320(%rsp), %r8
	movq	2672(%rsp), %rdi
	movabsq	$.LCPI0_2, %r11
	movabsq	$.LCPI0_3, %r15
	movabsq	$.LCPI0_4, %r13
	vpxor	%xmm13, %xmm13, %xmm13
	addq	312(%rsp), %rax
	incq	%r14
	leaq	-1(%rcx), %rdx
	movq	%rax, 16(%rsp)
	cmpq	$1, %rcx
	jle	.LBB0_49
.LBB0_3:
	movq	2240(%rsp), %rcx
	movq	%rdx, 344(%rsp)
	movq	%r14, %rdx
	sarq	$63, %rdx
	movabsq	$-7723592293110705685, %rsi
	movq	%rdx, %rax
	andq	2248(%rsp), %rax
	movq	%rdx, 24(%rsp)
	leaq	(%rcx,%r14,8), %rcx
	movq	(%rcx,%rax,8), %rax
	xorq	336(%rsp), %rax
	movq	%rax, %rcx
	shrq	$30, %rcx
	xorq	%rax, %rcx
	movabsq	$-4658895280553007687, %rax
	imulq	%rax, %rcx
	movq	%rcx, %rax
	shrq	$27, %rax
	xorq	%rcx, %rax
	imulq	%rsi, %rax
	movq	328(%rsp), %rsi
	movq	%rax, %rcx
	shrq	$31, %rcx
	xorq	%rax, %rcx
	movq	%rdx, %rax
	movq	2184(%rsp), %rdx
	andq	2192(%rsp), %rax
	movq	%rcx, 48(%rsp)
	leaq	(%rdx,%r14,8), %rcx
	vmovq	(%rcx,%rax,8), %xmm0
	vmovq	%xmm0, 40(%rsp)
	testq	%r8, %r8
	jle	.LBB0_6
	movq	48(%rsp), %rdx
	movq	2656(%rsp), %rcx
	movq	%rdx, %rax
	shrq	$32, %rax
	vmovd	%eax, %xmm0
	movq	%r8, %rax
	vpbroadcastd	%xmm0, %ymm0
	.p2align	4
.LBB0_5:
	vmovd	%edx, %xmm1
	addl	$32, %edx
	vpbroadcastd	%xmm1, %ymm1
	vpaddd	%ymm1, %ymm9, %ymm2
	vpaddd	%ymm1, %ymm12, %ymm3
	vpaddd	%ymm1, %ymm11, %ymm4
	vpaddd	%ymm1, %ymm10, %ymm1
	vpsrld	$17, %ymm1, %ymm5
	vpsrld	$17, %ymm4, %ymm6
	vpsrld	$17, %ymm3, %ymm7
	vpsrld	$17, %ymm2, %ymm8
	vpxor	%ymm1, %ymm5, %ymm1
	vpbroadcastd	(%r11), %ymm5
	vpxor	%ymm2, %ymm8, %ymm2
	vpxor	%ymm3, %ymm7, %ymm3
	vpxor	%ymm4, %ymm6, %ymm4
	vpmulld	%ymm5, %ymm1, %ymm1
	vpmulld	%ymm5, %ymm4, %ymm4
	vpmulld	%ymm5, %ymm3, %ymm3
	vpmulld	%ymm5, %ymm2, %ymm2
	vpxor	%ymm0, %ymm1, %ymm1
	vpxor	%ymm0, %ymm2, %ymm2
	vpxor	%ymm0, %ymm3, %ymm3
	vpxor	%ymm0, %ymm4, %ymm4
	vpsrld	$11, %ymm1, %ymm5
	vpsrld	$11, %ymm2, %ymm8
	vpsrld	$11, %ymm4, %ymm6
	vpsrld	$11, %ymm3, %ymm7
	vpxor	%ymm1, %ymm5, %ymm1
	vpbroadcastd	(%r15), %ymm5
	vpxor	%ymm2, %ymm8, %ymm2
	vpxor	%ymm3, %ymm7, %ymm3
	vpxor	%ymm4, %ymm6, %ymm4
	vpmulld	%ymm5, %ymm2, %ymm2
	vpmulld	%ymm5, %ymm1, %ymm1
	vpmulld	%ymm5, %ymm4, %ymm4
	vpmulld	%ymm5, %ymm3, %ymm3
	vpsrld	$15, %ymm2, %ymm5
	vpsrld	$15, %ymm3, %ymm6
	vpsrld	$15, %ymm4, %ymm7
	vpsrld	$15, %ymm1, %ymm8
	vpxor	%ymm2, %ymm5, %ymm2
	vpbroadcastd	(%r13), %ymm5
	vpxor	%ymm1, %ymm8, %ymm1
	vpxor	%ymm4, %ymm7, %ymm4
	vpxor	%ymm3, %ymm6, %ymm3
	vpmulld	%ymm5, %ymm2, %ymm2
	vpmulld	%ymm5, %ymm3, %ymm3
	vpmulld	%ymm5, %ymm4, %ymm4
	vpmulld	%ymm5, %ymm1, %ymm1
	vpsrld	$14, %ymm1, %ymm5
	vpsrld	$14, %ymm4, %ymm6
	vpsrld	$14, %ymm3, %ymm7
	vpsrld	$14, %ymm2, %ymm8
	vpxor	%ymm2, %ymm8, %ymm2
	vpxor	%ymm3, %ymm7, %ymm3
	vpxor	%ymm4, %ymm6, %ymm4
	vpxor	%ymm1, %ymm5, %ymm1
	vpblendw	$170, %ymm13, %ymm1, %ymm5
	vpblendw	$170, %ymm13, %ymm4, %ymm6
	vpblendw	$170, %ymm13, %ymm3, %ymm7
	vpblendw	$170, %ymm13, %ymm2, %ymm8
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm2, %ymm2
	vpsrld	$16, %ymm3, %ymm3
	vpsrld	$16, %ymm4, %ymm4
	vcvtdq2ps	%ymm8, %ymm8
	vcvtdq2ps	%ymm7, %ymm7
	vcvtdq2ps	%ymm6, %ymm6
	vcvtdq2ps	%ymm5, %ymm5
	vcvtdq2ps	%ymm4, %ymm4
	vcvtdq2ps	%ymm3, %ymm3
	vcvtdq2ps	%ymm2, %ymm2
	vcvtdq2ps	%ymm1, %ymm1
	vmovups	%ymm5, 64(%rcx)
	vmovups	%ymm6, 32(%rcx)
	vmovups	%ymm7, (%rcx)
	vmovups	%ymm8, 96(%rcx)
	vmovups	%ymm1, 64(%rcx,%rdi,4)
	vmovups	%ymm2, 96(%rcx,%rdi,4)
	vmovups	%ymm3, (%rcx,%rdi,4)
	vmovups	%ymm4, 32(%rcx,%rdi,4)
	addq	%rsi, %rcx
	decq	%rax
	jne	.LBB0_5
.LBB0_6:
	movq	%r14, (%rsp)
	testq	%rbp, %rbp
	je	.LBB0_24
	movq	24(%rsp), %r14
	testq	%r10, %r10
	jle	.LBB0_2
	movq	%r14, %rax
	andq	1792(%rsp), %rax
	movq	(%rsp), %rbx
	vmovsd	40(%rsp), %xmm2
	movq	1784(%rsp), %rcx
	movq	112(%rsp), %rdx
	movq	104(%rsp), %r11
	andq	1720(%rsp), %r14
	xorl	%r12d, %r12d
	addq	%rbx, %rax
	addq	%rbx, %r14
	movq	1888(%rsp), %rbx
	imulq	%r10, %rax
	movq	1448(%rsp), %r10
	vcvttsd2si	%xmm2, %rsi
	leaq	(%rcx,%rax,4), %rax
	movq	1472(%rsp), %rcx
	leaq	1(%rsi), %r13
	vcvtsi2sd	%rsi, %xmm14, %xmm0
	movq	%rax, 384(%rsp)
	movq	%rdx, %rax
	imulq	%rsi, %rax
	andl	$1, %esi
	vsubsd	%xmm2, %xmm0, %xmm1
	leaq	(%r10,%rax,4), %rdi
	movq	%r13, %rax
	imulq	%rdx, %rax
	andl	$1, %r13d
	leaq	(%rdi,%r11,4), %r9
	leaq	(%rdi,%rcx,4), %r8
	leaq	(%r10,%rax,4), %rdx
	movabsq	$.LCPI0_5, %rax
	movq	88(%rsp), %r10
	vaddsd	(%rax), %xmm1, %xmm8
	leaq	(%rdx,%r11,4), %rax
	leaq	(%rdx,%rcx,4), %r15
	movq	%rdx, %r11
	movq	96(%rsp), %rdx
	movq	1712(%rsp), %rcx
	movq	%rax, 152(%rsp)
	movq	%r14, %rax
	imulq	1728(%rsp), %rax
	imulq	32(%rsp), %r14
	imulq	%r10, %r13
	imulq	%r10, %rsi
	addq	%rdx, %r13
	addq	%rdx, %rsi
	movq	16(%rsp), %rdx
	imulq	%rbx, %r13
	imulq	%rbx, %rsi
	vcvtsd2ss	%xmm8, %xmm8, %xmm1
	vsubsd	%xmm0, %xmm2, %xmm0
	leaq	(%rcx,%rax,4), %rax
	addq	%rcx, %r14
	vmovsd	%xmm8, 72(%rsp)
	movq	%r14, 24(%rsp)
	xorl	%r14d, %r14d
	addq	%rdx, %rsi
	addq	%rdx, %r13
	movq	%rax, 376(%rsp)
	vcvtsd2ss	%xmm0, %xmm0, %xmm0
	vbroadcastss	%xmm1, %ymm1
	vmovups	%ymm1, 976(%rsp)
	vbroadcastss	%xmm0, %ymm0
	vmovups	%ymm0, 944(%rsp)
	jmp	.LBB0_12
	.p2align	4
.LBB0_9:
	movl	$4294967295, %ebx
.LBB0_10:
	movl	%ecx, %eax
	notl	%eax
.LBB0_11:
	movq	368(%rsp), %rdx
	movq	376(%rsp), %r10
	subq	$-128, 152(%rsp)
	subq	$-128, %rsi
	subq	$-128, %r13
	subq	$-128, %r15
	subq	$-128, %r11
	subq	$-128, %r9
	subq	$-128, %r8
	subq	$-128, %rdi
	addq	%r14, %rdx
	leaq	(%r10,%rdx,4), %r10
	sarq	$63, %rdx
	andq	1728(%rsp), %rdx
	andl	(%r10,%rdx,4), %eax
	orl	%ecx, %eax
	movq	2600(%rsp), %rcx
	movl	%eax, (%r10,%rdx,4)
	andnl	8(%rsp), %ebx, %eax
	movl	%eax, (%rcx,%r14,4)
	orq	%rax, %r12
	incq	%r14
	cmpq	%r14, 1800(%rsp)
	je	.LBB0_39
.LBB0_12:
	movq	384(%rsp), %rax
	movl	(%rax,%r14,4), %ecx
	movq	%rcx, 8(%rsp)
	testq	%rbp, %rbp
	jle	.LBB0_9
	movq	2656(%rsp), %rcx
	movq	%r14, %rax
	shlq	$7, %rax
	vmovups	576(%rsp), %ymm3
	movq	%r15, 64(%rsp)
	movq	%r12, 144(%rsp)
	movq	%r14, 56(%rsp)
	movq	2728(%rsp), %r14
	movq	120(%rsp), %rdx
	movq	152(%rsp), %r12
	movabsq	$.LCPI0_5, %r10
	vxorps	%xmm7, %xmm7, %xmm7
	xorl	%ebx, %ebx
	vpxor	%xmm9, %xmm9, %xmm9
	vpxor	%xmm10, %xmm10, %xmm10
	vpxor	%xmm11, %xmm11, %xmm11
	movq	64(%rsp), %r15
	vaddps	(%rcx,%rax), %ymm3, %ymm0
	vaddps	32(%rcx,%rax), %ymm3, %ymm1
	vaddps	64(%rcx,%rax), %ymm3, %ymm2
	vaddps	96(%rcx,%rax), %ymm3, %ymm3
	movabsq	$.LCPI0_7, %rax
	movq	360(%rsp), %rcx
	vbroadcastss	(%rax), %ymm4
	movabsq	$.LCPI0_8, %rax
	vbroadcastss	(%rax), %ymm13
	movq	%rbp, %rax
	vmulps	%ymm4, %ymm3, %ymm3
	vmulps	%ymm4, %ymm2, %ymm2
	vmulps	%ymm4, %ymm1, %ymm1
	vmulps	%ymm4, %ymm0, %ymm0
	vmovaps	%ymm13, %ymm14
	vmovaps	%ymm13, %ymm12
	vmovups	%ymm13, 192(%rsp)
	vmovups	%ymm3, 880(%rsp)
	vmovups	%ymm2, 848(%rsp)
	vmovups	%ymm1, 816(%rsp)
	vmovups	%ymm0, 720(%rsp)
	jmp	.LBB0_15
	.p2align	4
.LBB0_14:
	vmovups	%ymm0, (%r14)
	vmaxps	%ymm14, %ymm0, %ymm14
	vmovups	192(%rsp), %ymm0
	vmaxps	%ymm11, %ymm2, %ymm11
	vmaxps	%ymm10, %ymm1, %ymm10
	vmaxps	%ymm7, %ymm6, %ymm7
	vmaxps	%ymm9, %ymm5, %ymm9
	vmovups	%ymm3, 32(%r14)
	vmovups	%ymm4, 64(%r14)
	vmovups	%ymm15, 96(%r14)
	vmaxps	%ymm12, %ymm4, %ymm12
	vmaxps	%ymm13, %ymm15, %ymm13
	addq	%rdx, %r14
	addq	%rcx, %rbx
	decq	%rax
	vmaxps	%ymm0, %ymm3, %ymm0
	vmovups	%ymm0, 192(%rsp)
	je	.LBB0_17
.LBB0_15:
	vmovsd	(%r10), %xmm0
	vcvtdq2ps	(%rsi,%rbx), %ymm1
	vcvtdq2ps	32(%rsi,%rbx), %ymm2
	vcvtdq2ps	64(%rsi,%rbx), %ymm5
	vcvtdq2ps	96(%rsi,%rbx), %ymm6
	vmovups	32(%rdi,%rbx), %ymm3
	vmovups	64(%rdi,%rbx), %ymm4
	vmovups	96(%rdi,%rbx), %ymm15
	vfmadd213ps	96(%r8,%rbx), %ymm6, %ymm15
	vfmadd213ps	64(%r8,%rbx), %ymm5, %ymm4
	vfmadd213ps	32(%r8,%rbx), %ymm2, %ymm3
	vmovups	(%r9,%rbx), %ymm5
	vmovups	32(%r9,%rbx), %ymm6
	vmovups	96(%r9,%rbx), %ymm2
	vucomisd	%xmm8, %xmm0
	vmovups	(%rdi,%rbx), %ymm0
	vfmadd213ps	(%r8,%rbx), %ymm1, %ymm0
	vmovups	64(%r9,%rbx), %ymm1
	jbe	.LBB0_14
	vmovups	%ymm14, 160(%rsp)
	vmovaps	%ymm13, %ymm14
	vmovdqa	%ymm10, %ymm13
	vcvtdq2ps	64(%r13,%rbx), %ymm10
	vmovdqu	%ymm11, 608(%rsp)
	vmovups	64(%r11,%rbx), %ymm11
	vmovups	%ymm2, 416(%rsp)
	vmovaps	%ymm1, %ymm2
	vmovaps	%ymm6, %ymm1
	vmovaps	%ymm5, %ymm6
	vmovups	944(%rsp), %ymm5
	vmovdqu	%ymm9, 640(%rsp)
	vcvtdq2ps	32(%r13,%rbx), %ymm9
	vcvtdq2ps	(%r13,%rbx), %ymm8
	vmovups	%ymm7, 672(%rsp)
	vcvtdq2ps	96(%r13,%rbx), %ymm7
	vfmadd213ps	64(%r15,%rbx), %ymm10, %ymm11
	vmovups	32(%r11,%rbx), %ymm10
	vfmadd213ps	32(%r15,%rbx), %ymm9, %ymm10
	vmovups	(%r11,%rbx), %ymm9
	vfmadd213ps	(%r15,%rbx), %ymm8, %ymm9
	vmovups	96(%r11,%rbx), %ymm8
	vfmadd213ps	96(%r15,%rbx), %ymm7, %ymm8
	vmulps	%ymm5, %ymm11, %ymm7
	vmovups	976(%rsp), %ymm11
	vfmadd213ps	%ymm7, %ymm11, %ymm4
	vmulps	%ymm5, %ymm10, %ymm7
	vmovdqa	%ymm13, %ymm10
	vmovaps	%ymm14, %ymm13
	vmovups	160(%rsp), %ymm14
	vfmadd213ps	%ymm7, %ymm11, %ymm3
	vmulps	%ymm5, %ymm9, %ymm7
	vmovdqu	640(%rsp), %ymm9
	vfmadd213ps	%ymm7, %ymm11, %ymm0
	vmulps	%ymm5, %ymm8, %ymm7
	vmovsd	72(%rsp), %xmm8
	vfmadd213ps	%ymm7, %ymm11, %ymm15
	vmulps	(%r12,%rbx), %ymm5, %ymm7
	vfmadd213ps	%ymm7, %ymm11, %ymm6
	vmulps	32(%r12,%rbx), %ymm5, %ymm7
	vfmadd213ps	%ymm7, %ymm11, %ymm1
	vmulps	64(%r12,%rbx), %ymm5, %ymm7
	vfmadd213ps	%ymm7, %ymm11, %ymm2
	vmulps	96(%r12,%rbx), %ymm5, %ymm7
	vmovaps	%ymm6, %ymm5
	vmovaps	%ymm1, %ymm6
	vmovaps	%ymm2, %ymm1
	vmovups	416(%rsp), %ymm2
	vfmadd213ps	%ymm7, %ymm11, %ymm2
	vmovdqu	608(%rsp), %ymm11
	vmovups	672(%rsp), %ymm7
	jmp	.LBB0_14
	.p2align	4
.LBB0_17:
	movq	2728(%rsp), %rbx
	movq	%r11, 128(%rsp)
	movq	%r13, 136(%rsp)
	movq	%rbp, %rax
	movabsq	$.LCPI0_14, %rbp
	movabsq	$.LCPI0_15, %r15
	movabsq	$.LCPI0_16, %r12
	movabsq	$.LCPI0_17, %r13
	movabsq	$.LCPI0_12, %r10
	movabsq	$.LCPI0_13, %r11
	vmovups	%ymm11, 608(%rsp)
	vmovups	%ymm10, 912(%rsp)
	vmovups	%ymm9, 640(%rsp)
	vmovups	%ymm7, 672(%rsp)
	vxorps	%xmm11, %xmm11, %xmm11
	vxorps	%xmm0, %xmm0, %xmm0
	vxorps	%xmm3, %xmm3, %xmm3
	vxorps	%xmm4, %xmm4, %xmm4
	vmovups	%ymm12, 1008(%rsp)
	vmovups	%ymm13, 1040(%rsp)
	vmovups	%ymm14, 160(%rsp)
	movq	%rbx, %rcx
	.p2align	4
.LBB0_18:
	vmovups	(%rbx), %ymm1
	vmovups	32(%rbx), %ymm2
	vmovups	64(%rbx), %ymm5
	vmovups	96(%rbx), %ymm6
	movabsq	$.LCPI0_9, %r14
	vmovups	%ymm11, 416(%rsp)
	vbroadcastss	(%r11), %ymm11
	subq	$-128, %rbx
	vsubps	192(%rsp), %ymm2, %ymm2
	vsubps	1008(%rsp), %ymm5, %ymm5
	vbroadcastss	(%r14), %ymm7
	movabsq	$.LCPI0_10, %r14
	vsubps	%ymm14, %ymm1, %ymm1
	vsubps	%ymm13, %ymm6, %ymm6
	vmulps	%ymm7, %ymm6, %ymm6
	vmulps	%ymm7, %ymm5, %ymm5
	vmulps	%ymm7, %ymm2, %ymm2
	vmulps	%ymm7, %ymm1, %ymm1
	vbroadcastss	(%r14), %ymm7
	movabsq	$.LCPI0_11, %r14
	vmaxps	%ymm7, %ymm1, %ymm1
	vmaxps	%ymm7, %ymm2, %ymm2
	vmaxps	%ymm7, %ymm5, %ymm5
	vmaxps	%ymm7, %ymm6, %ymm6
	vbroadcastss	(%r14), %ymm7
	vminps	%ymm7, %ymm6, %ymm8
	vbroadcastss	(%r10), %ymm6
	vminps	%ymm7, %ymm5, %ymm9
	vminps	%ymm7, %ymm2, %ymm10
	vminps	%ymm7, %ymm1, %ymm7
	vaddps	%ymm6, %ymm10, %ymm2
	vaddps	%ymm6, %ymm9, %ymm5
	vaddps	%ymm6, %ymm7, %ymm1
	vaddps	%ymm6, %ymm8, %ymm6
	vaddps	%ymm6, %ymm11, %ymm12
	vaddps	%ymm5, %ymm11, %ymm13
	vaddps	%ymm2, %ymm11, %ymm14
	vaddps	%ymm1, %ymm11, %ymm11
	vpslld	$23, %ymm6, %ymm6
	vpslld	$23, %ymm5, %ymm5
	vpslld	$23, %ymm2, %ymm2
	vpslld	$23, %ymm1, %ymm1
	vsubps	%ymm11, %ymm7, %ymm11
	vsubps	%ymm12, %ymm8, %ymm8
	vbroadcastss	(%rbp), %ymm7
	vbroadcastss	(%r15), %ymm12
	vsubps	%ymm14, %ymm10, %ymm10
	vsubps	%ymm13, %ymm9, %ymm9
	vmovaps	%ymm7, %ymm13
	vmovaps	%ymm7, %ymm14
	vmovaps	%ymm7, %ymm15
	vfmadd213ps	%ymm12, %ymm8, %ymm13
	vfmadd213ps	%ymm12, %ymm9, %ymm14
	vfmadd213ps	%ymm12, %ymm10, %ymm15
	vfmadd213ps	%ymm12, %ymm11, %ymm7
	vbroadcastss	(%r12), %ymm12
	vfmadd213ps	%ymm12, %ymm11, %ymm7
	vfmadd213ps	%ymm12, %ymm10, %ymm15
	vfmadd213ps	%ymm12, %ymm9, %ymm14
	vfmadd213ps	%ymm12, %ymm8, %ymm13
	vbroadcastss	(%r13), %ymm12
	vfmadd213ps	%ymm12, %ymm11, %ymm7
	vfmadd213ps	%ymm12, %ymm8, %ymm13
	vfmadd213ps	%ymm12, %ymm9, %ymm14
	vmovups	416(%rsp), %ymm11
	vfmadd213ps	%ymm12, %ymm10, %ymm15
	vpaddd	%ymm6, %ymm13, %ymm6
	vpaddd	%ymm5, %ymm14, %ymm5
	vmovdqu	1040(%rsp), %ymm13
	vmovups	160(%rsp), %ymm14
	vpaddd	%ymm2, %ymm15, %ymm2
	vpaddd	%ymm7, %ymm1, %ymm1
	vaddps	%ymm6, %ymm4, %ymm4
	vaddps	%ymm5, %ymm3, %ymm3
	vaddps	%ymm1, %ymm0, %ymm0
	vaddps	%ymm2, %ymm11, %ymm11
	vmovups	%ymm0, (%rcx)
	vmovups	%ymm3, 64(%rcx)
	vmovups	%ymm4, 96(%rcx)
	vmovups	%ymm11, 32(%rcx)
	addq	%rdx, %rcx
	decq	%rax
	jne	.LBB0_18
	vmovups	576(%rsp), %ymm5
	vmovups	672(%rsp), %ymm6
	vmovups	640(%rsp), %ymm8
	vmovups	912(%rsp), %ymm9
	vmovups	608(%rsp), %ymm10
	movq	1824(%rsp), %rbp
	vcmpltps	%ymm5, %ymm6, %ymm1
	vcmpltps	%ymm5, %ymm8, %ymm2
	vpackssdw	%ymm1, %ymm2, %ymm1
	vcmpltps	%ymm5, %ymm9, %ymm2
	vcmpltps	%ymm5, %ymm10, %ymm5
	vpackssdw	%ymm5, %ymm2, %ymm2
	vpermq	$216, %ymm1, %ymm1
	vpermq	$216, %ymm2, %ymm2
	vpacksswb	%ymm2, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vpmovmskb	%ymm1, %ebx
	cmpq	$1, %rbp
	jne	.LBB0_21
	vmovdqu	544(%rsp), %ymm9
	vmovdqu	512(%rsp), %ymm10
	vmovdqu	480(%rsp), %ymm11
	vmovdqu	448(%rsp), %ymm12
	vmovsd	72(%rsp), %xmm8
	movq	144(%rsp), %r12
	movq	136(%rsp), %r13
	movq	128(%rsp), %r11
	movq	64(%rsp), %r15
	movq	56(%rsp), %r14
	movq	8(%rsp), %rcx
	jmp	.LBB0_10
	.p2align	4
.LBB0_21:
	movabsq	$.LCPI0_18, %rax
	vmovups	784(%rsp), %ymm15
	vmovups	848(%rsp), %ymm12
	vmovups	816(%rsp), %ymm13
	movq	8(%rsp), %r15
	movq	352(%rsp), %r14
	movq	2728(%rsp), %rcx
	movq	56(%rsp), %rbp
	movq	24(%rsp), %r13
	vbroadcastss	(%rax), %ymm1
	movabsq	$.LCPI0_19, %rax
	vdivps	%ymm0, %ymm1, %ymm0
	vdivps	%ymm11, %ymm1, %ymm2
	vdivps	%ymm4, %ymm1, %ymm14
	vmovups	880(%rsp), %ymm11
	vmovups	%ymm0, 160(%rsp)
	vdivps	%ymm3, %ymm1, %ymm0
	vmovups	%ymm2, 192(%rsp)
	vmovups	%ymm0, 416(%rsp)
	vbroadcastss	(%rax), %ymm0
	movabsq	$.LCPI0_20, %rax
	vbroadcastss	(%rax), %ymm1
	movl	%r15d, %eax
	notl	%eax
	vmovaps	%ymm0, %ymm2
	vmovaps	%ymm0, %ymm3
	vmovaps	%ymm0, %ymm4
	vfmadd213ps	%ymm1, %ymm8, %ymm4
	vfmadd213ps	%ymm1, %ymm6, %ymm0
	vfmadd213ps	%ymm1, %ymm10, %ymm2
	vfmadd213ps	%ymm1, %ymm9, %ymm3
	vmulps	%ymm0, %ymm6, %ymm7
	vmulps	%ymm3, %ymm9, %ymm0
	vmulps	%ymm4, %ymm8, %ymm8
	vmulps	%ymm2, %ymm10, %ymm3
	.p2align	4
.LBB0_22:
	vmovups	416(%rsp), %ymm1
	vmulps	96(%rcx), %ymm14, %ymm5
	movabsq	$.LCPI0_21, %rdx
	vmulps	64(%rcx), %ymm1, %ymm4
	vmovups	192(%rsp), %ymm1
	vmulps	32(%rcx), %ymm1, %ymm2
	vmovups	160(%rsp), %ymm1
	vmulps	(%rcx), %ymm1, %ymm1
	subq	$-128, %rcx
	vcmpltps	720(%rsp), %ymm1, %ymm6
	vcmpltps	%ymm11, %ymm5, %ymm10
	vcmpltps	%ymm13, %ymm2, %ymm9
	vpackssdw	%ymm9, %ymm6, %ymm6
	vcmpltps	%ymm12, %ymm4, %ymm9
	vpackssdw	%ymm10, %ymm9, %ymm9
	vpermq	$216, %ymm6, %ymm6
	vpermq	$216, %ymm9, %ymm9
	vpacksswb	%ymm9, %ymm6, %ymm6
	vbroadcastss	(%rdx), %ymm9
	movl	%r15d, %edx
	vpermq	$216, %ymm6, %ymm6
	vpmovmskb	%ymm6, %r12d
	vsubps	%ymm11, %ymm5, %ymm6
	vfnmadd213ps	%ymm5, %ymm5, %ymm5
	movl	%r12d, %r15d
	andl	%edx, %r15d
	movl	%r15d, %r12d
	xorl	%edx, %r12d
	movq	%rbp, %rdx
	sarq	$63, %rdx
	andq	32(%rsp), %rdx
	andl	8(%rsp), %r12d
	vandps	%ymm6, %ymm9, %ymm6
	vfmadd213ps	%ymm15, %ymm3, %ymm5
	addq	%r13, %rdx
	vcmpltps	%ymm6, %ymm5, %ymm5
	vsubps	%ymm12, %ymm4, %ymm6
	vfnmadd213ps	%ymm4, %ymm4, %ymm4
	movl	(%rdx,%rbp,4), %r10d
	vandps	%ymm6, %ymm9, %ymm6
	vfmadd213ps	%ymm15, %ymm0, %ymm4
	andl	%eax, %r10d
	orl	%r10d, %r12d
	movl	%r12d, (%rdx,%rbp,4)
	addq	1800(%rsp), %rbp
	vcmpltps	%ymm6, %ymm4, %ymm4
	vpackssdw	%ymm5, %ymm4, %ymm4
	vsubps	%ymm13, %ymm2, %ymm5
	vfnmadd213ps	%ymm2, %ymm2, %ymm2
	vandps	%ymm5, %ymm9, %ymm5
	vfmadd213ps	%ymm15, %ymm7, %ymm2
	vcmpltps	%ymm5, %ymm2, %ymm2
	vsubps	720(%rsp), %ymm1, %ymm5
	vfnmadd213ps	%ymm1, %ymm1, %ymm1
	vfmadd213ps	%ymm15, %ymm8, %ymm1
	vandps	%ymm5, %ymm9, %ymm5
	vcmpltps	%ymm5, %ymm1, %ymm1
	vpackssdw	%ymm2, %ymm1, %ymm1
	vpermq	$216, %ymm4, %ymm2
	vpermq	$216, %ymm1, %ymm1
	vpacksswb	%ymm2, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vpmovmskb	%ymm1, %r11d
	andl	%r11d, %ebx
	decq	%r14
	jne	.LBB0_22
	vmovdqu	544(%rsp), %ymm9
	vmovdqu	512(%rsp), %ymm10
	vmovdqu	480(%rsp), %ymm11
	vmovdqu	448(%rsp), %ymm12
	vmovsd	72(%rsp), %xmm8
	movq	8(%rsp), %rcx
	andl	%r15d, %ecx
	movq	1824(%rsp), %rbp
	movq	144(%rsp), %r12
	movq	136(%rsp), %r13
	movq	128(%rsp), %r11
	movq	64(%rsp), %r15
	movq	56(%rsp), %r14
	jmp	.LBB0_11
	.p2align	4
.LBB0_24:
	testq	%r10, %r10
	jle	.LBB0_2
	vmovups	576(%rsp), %ymm8
	vmovups	752(%rsp), %ymm9
	movq	288(%rsp), %rax
	movq	2728(%rsp), %rdx
	movq	280(%rsp), %rcx
	movq	120(%rsp), %r8
	cmpq	$4, %r10
	jae	.LBB0_27
	movq	80(%rsp), %rsi
	movq	32(%rsp), %r13
	movq	(%rsp), %r14
	xorl	%eax, %eax
	movabsq	$.LCPI0_18, %r9
	movabsq	$.LCPI0_23, %r11
	movabsq	$.LCPI0_24, %r15
	movabsq	$.LCPI0_25, %r12
	movabsq	$.LCPI0_26, %rbp
	jmp	.LBB0_29
	.p2align	4
.LBB0_27:
	vmovups	-384(%rcx), %ymm0
	vmovups	-352(%rcx), %ymm1
	vmovups	-320(%rcx), %ymm2
	vmovups	-288(%rcx), %ymm3
	leaq	(%rdx,%r8), %rsi
	leaq	(%rsi,%r8), %rdi
	vaddps	%ymm3, %ymm8, %ymm4
	vsubps	%ymm3, %ymm9, %ymm3
	vaddps	%ymm0, %ymm8, %ymm5
	vsubps	%ymm0, %ymm9, %ymm0
	vaddps	%ymm1, %ymm8, %ymm6
	vsubps	%ymm1, %ymm9, %ymm1
	vaddps	%ymm2, %ymm8, %ymm7
	vsubps	%ymm2, %ymm9, %ymm2
	vdivps	%ymm3, %ymm4, %ymm3
	vdivps	%ymm0, %ymm5, %ymm0
	vdivps	%ymm1, %ymm6, %ymm1
	vdivps	%ymm2, %ymm7, %ymm2
	vmovups	%ymm3, 96(%rdx)
	vmovups	%ymm0, (%rdx)
	vmovups	%ymm1, 32(%rdx)
	vmovups	%ymm2, 64(%rdx)
	vmovups	-256(%rcx), %ymm0
	vmovups	-224(%rcx), %ymm1
	vmovups	-192(%rcx), %ymm2
	vmovups	-160(%rcx), %ymm3
	vaddps	%ymm3, %ymm8, %ymm4
	vsubps	%ymm3, %ymm9, %ymm3
	vaddps	%ymm0, %ymm8, %ymm5
	vsubps	%ymm0, %ymm9, %ymm0
	vaddps	%ymm1, %ymm8, %ymm6
	vsubps	%ymm1, %ymm9, %ymm1
	vaddps	%ymm2, %ymm8, %ymm7
	vsubps	%ymm2, %ymm9, %ymm2
	vdivps	%ymm3, %ymm4, %ymm3
	vdivps	%ymm0, %ymm5, %ymm0
	vdivps	%ymm1, %ymm6, %ymm1
	vdivps	%ymm2, %ymm7, %ymm2
	vmovups	%ymm3, 96(%rdx,%r8)
	vmovups	%ymm0, (%rdx,%r8)
	vmovups	%ymm1, 32(%rdx,%r8)
	vmovups	%ymm2, 64(%rdx,%r8)
	leaq	(%r8,%r8), %rdx
	vmovups	-128(%rcx), %ymm0
	vmovups	-96(%rcx), %ymm1
	vmovups	-64(%rcx), %ymm2
	vmovups	-32(%rcx), %ymm3
	addq	%rdi, %rdx
	vaddps	%ymm3, %ymm8, %ymm4
	vsubps	%ymm3, %ymm9, %ymm3
	vaddps	%ymm0, %ymm8, %ymm5
	vsubps	%ymm0, %ymm9, %ymm0
	vaddps	%ymm1, %ymm8, %ymm6
	vsubps	%ymm1, %ymm9, %ymm1
	vaddps	%ymm2, %ymm8, %ymm7
	vsubps	%ymm2, %ymm9, %ymm2
	vdivps	%ymm3, %ymm4, %ymm3
	vdivps	%ymm0, %ymm5, %ymm0
	vdivps	%ymm1, %ymm6, %ymm1
	vdivps	%ymm2, %ymm7, %ymm2
	vmovups	%ymm3, 96(%r8,%rsi)
	vmovups	%ymm0, (%r8,%rsi)
	vmovups	%ymm1, 32(%r8,%rsi)
	vmovups	%ymm2, 64(%r8,%rsi)
	vmovups	(%rcx), %ymm0
	vmovups	32(%rcx), %ymm1
	vmovups	64(%rcx), %ymm2
	vmovups	96(%rcx), %ymm3
	addq	$512, %rcx
	addq	$4, %rax
	vaddps	%ymm2, %ymm8, %ymm4
	vsubps	%ymm2, %ymm9, %ymm2
	vaddps	%ymm3, %ymm8, %ymm5
	vsubps	%ymm3, %ymm9, %ymm3
	vaddps	%ymm0, %ymm8, %ymm6
	vsubps	%ymm0, %ymm9, %ymm0
	vaddps	%ymm1, %ymm8, %ymm7
	vsubps	%ymm1, %ymm9, %ymm1
	vdivps	%ymm2, %ymm4, %ymm2
	vdivps	%ymm3, %ymm5, %ymm3
	vdivps	%ymm0, %ymm6, %ymm0
	vdivps	%ymm1, %ymm7, %ymm1
	vmovups	%ymm2, 64(%r8,%rdi)
	vmovups	%ymm3, 96(%r8,%rdi)
	vmovups	%ymm0, (%r8,%rdi)
	vmovups	%ymm1, 32(%r8,%rdi)
	jne	.LBB0_27
	movq	256(%rsp), %rax
	cmpq	$0, 264(%rsp)
	movq	80(%rsp), %rsi
	movq	32(%rsp), %r13
	movq	(%rsp), %r14
	movabsq	$.LCPI0_18, %r9
	movabsq	$.LCPI0_23, %r11
	movabsq	$.LCPI0_24, %r15
	movabsq	$.LCPI0_25, %r12
	movabsq	$.LCPI0_26, %rbp
	je	.LBB0_31
.LBB0_29:
	movq	%r8, %rcx
	imulq	%rax, %rcx
	shlq	$7, %rax
	addq	2728(%rsp), %rcx
	addq	2656(%rsp), %rax
	xorl	%edx, %edx
	.p2align	4
.LBB0_30:
	vmovups	(%rax,%rdx), %ymm0
	vmovups	32(%rax,%rdx), %ymm1
	vmovups	64(%rax,%rdx), %ymm2
	vmovups	96(%rax,%rdx), %ymm3
	subq	$-128, %rdx
	vaddps	%ymm2, %ymm8, %ymm4
	vsubps	%ymm2, %ymm9, %ymm2
	vaddps	%ymm3, %ymm8, %ymm5
	vsubps	%ymm3, %ymm9, %ymm3
	vaddps	%ymm0, %ymm8, %ymm6
	vsubps	%ymm0, %ymm9, %ymm0
	vaddps	%ymm1, %ymm8, %ymm7
	vsubps	%ymm1, %ymm9, %ymm1
	vdivps	%ymm2, %ymm4, %ymm2
	vdivps	%ymm3, %ymm5, %ymm3
	vdivps	%ymm0, %ymm6, %ymm0
	vdivps	%ymm1, %ymm7, %ymm1
	vmovups	%ymm2, 64(%rcx)
	vmovups	%ymm3, 96(%rcx)
	vmovups	%ymm0, (%rcx)
	vmovups	%ymm1, 32(%rcx)
	addq	%r8, %rcx
	cmpq	%rdx, %rsi
	jne	.LBB0_30
.LBB0_31:
	movq	2728(%rsp), %rax
	movabsq	$.LCPI0_5, %rdi
	movabsq	$.LCPI0_27, %rsi
	movq	%r10, %rcx
	movq	%rax, %rdx
	testb	$1, %r10b
	je	.LBB0_33
	vmovups	(%rax), %ymm0
	vbroadcastss	(%r11), %ymm4
	vmovups	64(%rax), %ymm2
	vmovups	96(%rax), %ymm3
	vmovups	32(%rax), %ymm1
	vbroadcastss	(%r9), %ymm8
	vbroadcastss	(%r15), %ymm15
	vbroadcastss	(%r12), %ymm11
	vbroadcastss	(%rbp), %ymm14
	vbroadcastss	(%rsi), %ymm13
	movabsq	$.LCPI0_28, %rcx
	movq	248(%rsp), %rdx
	vandps	%ymm4, %ymm0, %ymm7
	vandps	%ymm4, %ymm3, %ymm6
	vandps	%ymm4, %ymm2, %ymm5
	vandps	%ymm4, %ymm1, %ymm4
	vmovaps	%ymm15, %ymm12
	vcvtdq2ps	%ymm2, %ymm2
	vcvtdq2ps	%ymm3, %ymm3
	vcvtdq2ps	%ymm0, %ymm0
	vcvtdq2ps	%ymm1, %ymm1
	vorps	%ymm4, %ymm8, %ymm9
	vorps	%ymm7, %ymm8, %ymm7
	vorps	%ymm6, %ymm8, %ymm10
	vorps	%ymm5, %ymm8, %ymm8
	vmovaps	%ymm15, %ymm4
	vmovaps	%ymm15, %ymm6
	vfmadd213ps	%ymm11, %ymm8, %ymm4
	vfmadd213ps	%ymm11, %ymm10, %ymm6
	vfmadd213ps	%ymm11, %ymm7, %ymm12
	vfmadd213ps	%ymm11, %ymm9, %ymm15
	vfmadd213ps	%ymm14, %ymm8, %ymm4
	vfmadd213ps	%ymm14, %ymm9, %ymm15
	vfmadd213ps	%ymm14, %ymm7, %ymm12
	vfmadd213ps	%ymm14, %ymm10, %ymm6
	vfmadd213ps	%ymm13, %ymm8, %ymm4
	vbroadcastss	(%rcx), %ymm8
	vfmadd213ps	%ymm13, %ymm10, %ymm6
	vfmadd213ps	%ymm13, %ymm7, %ymm12
	vfmadd213ps	%ymm13, %ymm9, %ymm15
	movq	232(%rsp), %rcx
	vfmadd213ps	%ymm15, %ymm8, %ymm1
	vfmadd213ps	%ymm12, %ymm8, %ymm0
	vfmadd213ps	%ymm6, %ymm8, %ymm3
	vfmadd213ps	%ymm4, %ymm8, %ymm2
	vmovups	%ymm2, 64(%rax)
	vmovups	%ymm3, 96(%rax)
	vmovups	%ymm0, (%rax)
	vmovups	%ymm1, 32(%rax)
	movq	240(%rsp), %rax
.LBB0_33:
	cmpq	$1, %r10
	movabsq	$.LCPI0_28, %r10
	je	.LBB0_35
	.p2align	4
.LBB0_34:
	vmovups	(%rax), %ymm6
	vbroadcastss	(%r11), %ymm2
	vmovups	96(%rax), %ymm9
	vbroadcastss	(%r9), %ymm4
	vmovups	32(%rax), %ymm7
	vmovups	64(%rax), %ymm8
	vandps	%ymm2, %ymm9, %ymm0
	vandps	%ymm2, %ymm6, %ymm1
	vandps	%ymm2, %ymm7, %ymm3
	vandps	%ymm2, %ymm8, %ymm5
	vcvtdq2ps	%ymm9, %ymm9
	vcvtdq2ps	%ymm7, %ymm7
	vcvtdq2ps	%ymm8, %ymm8
	vorps	%ymm4, %ymm1, %ymm14
	vorps	%ymm4, %ymm0, %ymm15
	vbroadcastss	(%r15), %ymm0
	vbroadcastss	(%r12), %ymm1
	vorps	%ymm4, %ymm3, %ymm13
	vbroadcastss	(%rbp), %ymm3
	vorps	%ymm4, %ymm5, %ymm12
	vbroadcastss	(%rsi), %ymm5
	vmovaps	%ymm0, %ymm11
	vfmadd213ps	%ymm1, %ymm14, %ymm11
	vmovaps	%ymm0, %ymm10
	vfmadd213ps	%ymm1, %ymm15, %ymm10
	vfmadd213ps	%ymm3, %ymm14, %ymm11
	vfmadd213ps	%ymm3, %ymm15, %ymm10
	vfmadd213ps	%ymm5, %ymm14, %ymm11
	vmovaps	%ymm0, %ymm14
	vfmadd213ps	%ymm1, %ymm12, %ymm14
	vfmadd213ps	%ymm5, %ymm15, %ymm10
	vmovaps	%ymm0, %ymm15
	vfmadd213ps	%ymm1, %ymm13, %ymm15
	vfmadd213ps	%ymm3, %ymm12, %ymm14
	vfmadd213ps	%ymm3, %ymm13, %ymm15
	vfmadd213ps	%ymm5, %ymm12, %ymm14
	vcvtdq2ps	%ymm6, %ymm12
	vbroadcastss	(%r10), %ymm6
	vfmadd213ps	%ymm5, %ymm13, %ymm15
	vfmadd213ps	%ymm15, %ymm6, %ymm7
	vfmadd213ps	%ymm14, %ymm6, %ymm8
	vfmadd213ps	%ymm11, %ymm6, %ymm12
	vfmadd213ps	%ymm10, %ymm6, %ymm9
	vmovaps	%ymm0, %ymm15
	vmovups	%ymm9, 96(%rdx)
	vmovups	%ymm12, (%rdx)
	vmovups	%ymm7, 32(%rdx)
	vmovups	%ymm8, 64(%rdx)
	vmovups	128(%rax), %ymm8
	vmovups	192(%rax), %ymm7
	vmovups	224(%rax), %ymm9
	vmovups	160(%rax), %ymm10
	addq	$256, %rax
	vandps	%ymm2, %ymm7, %ymm11
	vandps	%ymm2, %ymm9, %ymm12
	vandps	%ymm2, %ymm8, %ymm13
	vandps	%ymm2, %ymm10, %ymm2
	vorps	%ymm4, %ymm2, %ymm14
	vorps	%ymm4, %ymm13, %ymm13
	vorps	%ymm4, %ymm12, %ymm12
	vorps	%ymm4, %ymm11, %ymm11
	vmovaps	%ymm0, %ymm2
	vmovaps	%ymm0, %ymm4
	vfmadd213ps	%ymm1, %ymm14, %ymm0
	vfmadd213ps	%ymm1, %ymm11, %ymm2
	vfmadd213ps	%ymm1, %ymm12, %ymm4
	vfmadd213ps	%ymm1, %ymm13, %ymm15
	vcvtdq2ps	%ymm10, %ymm1
	vfmadd213ps	%ymm3, %ymm14, %ymm0
	vfmadd213ps	%ymm3, %ymm13, %ymm15
	vfmadd213ps	%ymm3, %ymm12, %ymm4
	vfmadd213ps	%ymm3, %ymm11, %ymm2
	vcvtdq2ps	%ymm9, %ymm3
	vfmadd213ps	%ymm5, %ymm14, %ymm0
	vfmadd213ps	%ymm5, %ymm12, %ymm4
	vfmadd213ps	%ymm5, %ymm11, %ymm2
	vfmadd213ps	%ymm5, %ymm13, %ymm15
	vcvtdq2ps	%ymm7, %ymm5
	vfmadd213ps	%ymm0, %ymm6, %ymm1
	vcvtdq2ps	%ymm8, %ymm0
	vfmadd213ps	%ymm4, %ymm6, %ymm3
	vfmadd213ps	%ymm2, %ymm6, %ymm5
	vfmadd213ps	%ymm15, %ymm6, %ymm0
	vmovups	%ymm5, 64(%rdx,%r8)
	vmovups	%ymm3, 96(%rdx,%r8)
	vmovups	%ymm1, 32(%rdx,%r8)
	vmovups	%ymm0, (%rdx,%r8)
	addq	%r8, %rdx
	addq	%r8, %rdx
	addq	$-2, %rcx
	jne	.LBB0_34
.LBB0_35:
	vmovsd	40(%rsp), %xmm3
	movq	112(%rsp), %r11
	movq	1448(%rsp), %rbx
	movq	24(%rsp), %r15
	movq	1472(%rsp), %rcx
	movq	104(%rsp), %r12
	movq	1888(%rsp), %rbp
	movq	%r11, %rax
	movq	%r15, %rdx
	andq	1792(%rsp), %rdx
	andq	1720(%rsp), %r15
	vcvttsd2si	%xmm3, %rsi
	vxorps	%xmm14, %xmm14, %xmm14
	vcvtsi2sd	%rsi, %xmm14, %xmm2
	imulq	%rsi, %rax
	leaq	1(%rsi), %r10
	andl	$1, %esi
	addq	%r14, %rdx
	imulq	272(%rsp), %rdx
	addq	%r14, %r15
	imulq	%r13, %r15
	addq	1712(%rsp), %r15
	xorl	%r13d, %r13d
	vsubsd	%xmm3, %xmm2, %xmm0
	vaddsd	(%rdi), %xmm0, %xmm0
	leaq	(%rbx,%rax,4), %rdi
	movq	%r10, %rax
	imulq	%r11, %rax
	andl	$1, %r10d
	vsubsd	%xmm2, %xmm3, %xmm2
	addq	1784(%rsp), %rdx
	leaq	(%rdi,%rcx,4), %r8
	leaq	(%rdi,%r12,4), %r9
	leaq	(%rbx,%rax,4), %r11
	movq	88(%rsp), %rbx
	leaq	(%r11,%rcx,4), %rax
	leaq	(%r11,%r12,4), %rcx
	xorl	%r12d, %r12d
	movq	%rcx, 160(%rsp)
	movq	96(%rsp), %rcx
	movq	%rax, 192(%rsp)
	imulq	%rbx, %r10
	imulq	%rbx, %rsi
	xorl	%ebx, %ebx
	vcvtsd2ss	%xmm0, %xmm0, %xmm1
	vcvtsd2ss	%xmm2, %xmm2, %xmm2
	addq	%rcx, %r10
	addq	%rcx, %rsi
	movq	16(%rsp), %rcx
	imulq	%rbp, %r10
	imulq	%rbp, %rsi
	vbroadcastss	%xmm1, %ymm1
	vbroadcastss	%xmm2, %ymm2
	addq	%rcx, %rsi
	addq	%rcx, %r10
	jmp	.LBB0_37
	.p2align	4
.LBB0_36:
	movq	2728(%rsp), %rax
	vxorps	%xmm13, %xmm13, %xmm13
	movq	2600(%rsp), %r14
	vsubps	32(%rax,%rbx), %ymm8, %ymm8
	vsubps	(%rax,%rbx), %ymm7, %ymm7
	vsubps	96(%rax,%rbx), %ymm10, %ymm10
	vsubps	64(%rax,%rbx), %ymm9, %ymm9
	movl	(%rdx,%r13,4), %eax
	andnl	(%r15,%r13,4), %eax, %ebp
	vcmpltps	%ymm7, %ymm13, %ymm11
	vcmpltps	%ymm8, %ymm13, %ymm12
	vpackssdw	%ymm12, %ymm11, %ymm11
	vcmpltps	%ymm9, %ymm13, %ymm12
	vcmpltps	%ymm10, %ymm13, %ymm13
	vpackssdw	%ymm13, %ymm12, %ymm12
	vpermq	$216, %ymm11, %ymm11
	vpermq	$216, %ymm12, %ymm12
	vpacksswb	%ymm12, %ymm11, %ymm11
	vpermq	$216, %ymm11, %ymm11
	vpmovmskb	%ymm11, %ecx
	andl	%eax, %ecx
	orl	%ebp, %ecx
	movq	1824(%rsp), %rbp
	movl	%ecx, (%r15,%r13,4)
	movq	2656(%rsp), %rcx
	vmovups	(%rcx,%rbx), %ymm11
	vmovups	32(%rcx,%rbx), %ymm12
	vmovups	64(%rcx,%rbx), %ymm13
	vmovups	96(%rcx,%rbx), %ymm14
	movabsq	$.LCPI0_21, %rcx
	subq	$-128, %rbx
	vbroadcastss	(%rcx), %ymm15
	movabsq	$.LCPI0_29, %rcx
	vandps	%ymm7, %ymm15, %ymm7
	vsubps	%ymm6, %ymm7, %ymm6
	vandps	%ymm15, %ymm8, %ymm7
	vsubps	%ymm5, %ymm7, %ymm5
	vandps	%ymm15, %ymm9, %ymm7
	vsubps	%ymm4, %ymm7, %ymm4
	vandps	%ymm15, %ymm10, %ymm7
	vsubps	%ymm3, %ymm7, %ymm3
	vbroadcastss	(%rcx), %ymm7
	movabsq	$.LCPI0_18, %rcx
	vsubps	%ymm13, %ymm7, %ymm10
	vsubps	%ymm12, %ymm7, %ymm9
	vsubps	%ymm11, %ymm7, %ymm8
	vsubps	%ymm14, %ymm7, %ymm7
	vminps	%ymm10, %ymm13, %ymm13
	vminps	%ymm9, %ymm12, %ymm10
	vbroadcastss	(%rcx), %ymm9
	vminps	%ymm7, %ymm14, %ymm7
	vminps	%ymm8, %ymm11, %ymm8
	vmovdqu	480(%rsp), %ymm11
	vmovdqu	448(%rsp), %ymm12
	vmulps	%ymm7, %ymm3, %ymm3
	vmulps	%ymm4, %ymm13, %ymm4
	vmulps	%ymm5, %ymm10, %ymm5
	vmovdqu	512(%rsp), %ymm10
	vcmpnltps	%ymm3, %ymm9, %ymm3
	vcmpnltps	%ymm4, %ymm9, %ymm4
	vcmpnltps	%ymm5, %ymm9, %ymm5
	vpackssdw	%ymm3, %ymm4, %ymm3
	vmulps	%ymm6, %ymm8, %ymm4
	vpermq	$216, %ymm3, %ymm3
	vcmpnltps	%ymm4, %ymm9, %ymm4
	vmovdqu	544(%rsp), %ymm9
	vpackssdw	%ymm5, %ymm4, %ymm4
	vpermq	$216, %ymm4, %ymm4
	vpacksswb	%ymm3, %ymm4, %ymm3
	vpermq	$216, %ymm3, %ymm3
	vpmovmskb	%ymm3, %ecx
	andl	%eax, %ecx
	movl	%ecx, (%r14,%r13,4)
	orq	%rcx, %r12
	incq	%r13
	cmpq	%r13, 1800(%rsp)
	je	.LBB0_39
.LBB0_37:
	movabsq	$.LCPI0_5, %rax
	vcvtdq2ps	32(%rsi,%rbx), %ymm4
	vcvtdq2ps	64(%rsi,%rbx), %ymm5
	vcvtdq2ps	96(%rsi,%rbx), %ymm6
	vmovups	32(%rdi,%rbx), %ymm8
	vmovups	64(%rdi,%rbx), %ymm9
	vmovups	96(%rdi,%rbx), %ymm10
	vmovups	(%rdi,%rbx), %ymm7
	vmovsd	(%rax), %xmm3
	vfmadd213ps	96(%r8,%rbx), %ymm6, %ymm10
	vfmadd213ps	64(%r8,%rbx), %ymm5, %ymm9
	vfmadd213ps	32(%r8,%rbx), %ymm4, %ymm8
	vmovups	(%r9,%rbx), %ymm6
	vmovups	32(%r9,%rbx), %ymm5
	vmovups	64(%r9,%rbx), %ymm4
	vucomisd	%xmm0, %xmm3
	vcvtdq2ps	(%rsi,%rbx), %ymm3
	vfmadd213ps	(%r8,%rbx), %ymm3, %ymm7
	vmovups	96(%r9,%rbx), %ymm3
	jbe	.LBB0_36
	movq	192(%rsp), %rax
	vcvtdq2ps	64(%r10,%rbx), %ymm14
	vcvtdq2ps	32(%r10,%rbx), %ymm13
	vmovups	64(%r11,%rbx), %ymm15
	vcvtdq2ps	(%r10,%rbx), %ymm12
	vcvtdq2ps	96(%r10,%rbx), %ymm11
	vfmadd213ps	64(%rax,%rbx), %ymm14, %ymm15
	vmovups	32(%r11,%rbx), %ymm14
	vfmadd213ps	32(%rax,%rbx), %ymm13, %ymm14
	vmovups	(%r11,%rbx), %ymm13
	vfmadd213ps	(%rax,%rbx), %ymm12, %ymm13
	vmovups	96(%r11,%rbx), %ymm12
	vfmadd213ps	96(%rax,%rbx), %ymm11, %ymm12
	movq	160(%rsp), %rax
	vmulps	%ymm2, %ymm15, %ymm11
	vmulps	%ymm2, %ymm13, %ymm15
	vmulps	(%rax,%rbx), %ymm2, %ymm13
	vfmadd213ps	%ymm11, %ymm1, %ymm9
	vmulps	%ymm2, %ymm14, %ymm11
	vmulps	%ymm2, %ymm12, %ymm14
	vmulps	32(%rax,%rbx), %ymm2, %ymm12
	vfmadd213ps	%ymm15, %ymm1, %ymm7
	vfmadd213ps	%ymm11, %ymm1, %ymm8
	vfmadd213ps	%ymm14, %ymm1, %ymm10
	vfmadd213ps	%ymm13, %ymm1, %ymm6
	vmulps	64(%rax,%rbx), %ymm2, %ymm13
	vfmadd213ps	%ymm12, %ymm1, %ymm5
	vmulps	96(%rax,%rbx), %ymm2, %ymm12
	vfmadd213ps	%ymm13, %ymm1, %ymm4
	vfmadd213ps	%ymm12, %ymm1, %ymm3
	jmp	.LBB0_36
	.p2align	4
.LBB0_39:
	movq	1800(%rsp), %r10
	movq	304(%rsp), %rbx
	testq	%r10, %r10
	setle	%al
	testq	%r12, %r12
	sete	%cl
	orb	%al, %cl
	jne	.LBB0_2
	movq	48(%rsp), %r12
	movabsq	$-7046029254386353131, %rax
	xorl	%ecx, %ecx
	addq	%r12, %rax
	shrq	$32, %r12
	movq	%rax, 192(%rsp)
	jmp	.LBB0_42
	.p2align	4
.LBB0_41:
	vmovdqu	544(%rsp), %ymm9
	vmovdqu	512(%rsp), %ymm10
	vmovdqu	480(%rsp), %ymm11
	vmovdqu	448(%rsp), %ymm12
	movq	160(%rsp), %rcx
	incq	%rcx
	cmpq	%rcx, %r10
	je	.LBB0_2
.LBB0_42:
	movq	2600(%rsp), %rax
	movq	(%rsp), %r14
	movq	%rcx, 160(%rsp)
	movl	(%rax,%rcx,4), %r15d
	testq	%r15, %r15
	je	.LBB0_41
	movq	160(%rsp), %r13
	shlq	$5, %r13
	.p2align	4
.LBB0_44:
	tzcntq	%r15, %rsi
	movabsq	$-7046029254386353131, %rdx
	movabsq	$-4658895280553007687, %r8
	movq	%rbx, %r9
	leaq	(%rsi,%r13), %rax
	addl	48(%rsp), %esi
	movq	%rax, %rcx
	imulq	%rdx, %rcx
	addq	192(%rsp), %rcx
	movq	%rcx, %rdx
	shrq	$30, %rdx
	xorq	%rcx, %rdx
	imulq	%r8, %rdx
	movq	408(%rsp), %r8
	movq	%rdx, %rcx
	shrq	$27, %rcx
	xorq	%rdx, %rcx
	movq	%rax, %rdx
	shrq	%rdx
	movl	%edx, %edi
	andl	$-32, %edi
	andb	$16, %dl
	addl	%esi, %edi
	movl	%edi, %esi
	shrl	$17, %esi
	xorl	%edi, %esi
	imull	$-312814405, %esi, %esi
	xorl	%r12d, %esi
	movl	%esi, %edi
	shrl	$11, %edi
	xorl	%esi, %edi
	imull	$-1404298415, %edi, %esi
	movl	%esi, %edi
	shrl	$15, %edi
	xorl	%esi, %edi
	imull	$830770091, %edi, %esi
	movl	%esi, %edi
	shrl	$14, %edi
	xorl	%esi, %edi
	movabsq	$-7723592293110705685, %rsi
	shrxq	%rdx, %rdi, %rdx
	imulq	%rsi, %rcx
	leaq	712(%rsp), %rdi
	movzwl	%dx, %edx
	vxorps	%xmm14, %xmm14, %xmm14
	vcvtsi2sd	%edx, %xmm14, %xmm0
	movabsq	$.LCPI0_30, %rdx
	movq	%rcx, %rsi
	shrq	$43, %rsi
	shrq	$12, %rcx
	xorq	%rsi, %rcx
	leaq	704(%rsp), %rsi
	vxorps	%xmm14, %xmm14, %xmm14
	vcvtsi2sd	%rcx, %xmm14, %xmm1
	vaddsd	(%rdx), %xmm1, %xmm1
	movabsq	$.LCPI0_31, %rcx
	movq	392(%rsp), %rdx
	vmulsd	(%rcx), %xmm1, %xmm1
	movabsq	$.LCPI0_32, %rcx
	vaddsd	%xmm0, %xmm1, %xmm0
	vmulsd	(%rcx), %xmm0, %xmm0
	movabsq	$.LCPI0_33, %rcx
	vmovsd	(%rcx), %xmm1
	movq	400(%rsp), %rcx
	vminsd	%xmm0, %xmm1, %xmm1
	vmovsd	40(%rsp), %xmm0
	pushq	2816(%rsp)
	pushq	2816(%rsp)
	pushq	2816(%rsp)
	pushq	2816(%rsp)
	pushq	2816(%rsp)
	pushq	2816(%rsp)
	pushq	2816(%rsp)
	pushq	%rax
	pushq	%r14
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	%rbp
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	%r10
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	pushq	2216(%rsp)
	movabsq	$_ZN5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE, %rax
	vzeroupper
	callq	*%rax
	addq	$1088, %rsp
	testl	%eax, %eax
	jne	.LBB0_46
	movq	1800(%rsp), %r10
	blsrq	%r15, %r15
	jne	.LBB0_44
	jmp	.LBB0_41
.LBB0_46:
	movq	296(%rsp), %rdi
	jmp	.LBB0_48
.LBB0_49:
	movq	224(%rsp), %rdi
.LBB0_47:
	xorl	%eax, %eax
.LBB0_48:
	movq	$0, (%rdi)
	addq	$1080, %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	vzeroupper
	retq
.Lfunc_end0:
	.size	_ZN5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29, .Lfunc_end0-_ZN5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29

	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI1_0:
	.quad	0x3ff0000000000000
.LCPI1_5:
	.quad	0x406fc00000000000
.LCPI1_6:
	.quad	0x3fe0083126e978d5
.LCPI1_8:
	.quad	0x3cd0000000000000
.LCPI1_9:
	.quad	0x3fe0000000000000
.LCPI1_10:
	.quad	0xfff0000000000000
.LCPI1_11:
	.quad	0x4010000000000000
.LCPI1_12:
	.quad	0x3d06849b86a12b9b
.LCPI1_15:
	.quad	0x7fffffffffffffff
	.section	.rodata.cst32,"aM",@progbits,32
	.p2align	5, 0x0
.LCPI1_1:
	.long	16777216
	.long	33554432
	.long	67108864
	.long	134217728
	.long	268435456
	.long	536870912
	.long	1073741824
	.long	2147483648
.LCPI1_2:
	.long	65536
	.long	131072
	.long	262144
	.long	524288
	.long	1048576
	.long	2097152
	.long	4194304
	.long	8388608
.LCPI1_3:
	.long	256
	.long	512
	.long	1024
	.long	2048
	.long	4096
	.long	8192
	.long	16384
	.long	32768
.LCPI1_4:
	.long	1
	.long	2
	.long	4
	.long	8
	.long	16
	.long	32
	.long	64
	.long	128
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI1_7:
	.quad	0x7fffffffffffffff
	.quad	0x7fffffffffffffff
.LCPI1_13:
	.zero	4
	.long	4294967295
	.long	4294967295
	.long	4294967295
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI1_14:
	.long	1
	.section	.ltext,"axl",@progbits
	.weak	_ZN5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE
	.p2align	4
	.type	_ZN5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE,@function
_ZN5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE:
	pushq	%rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	subq	$632, %rsp
	movq	1376(%rsp), %r15
	movq	1352(%rsp), %rdx
	movq	1704(%rsp), %rsi
	movq	1672(%rsp), %r11
	movq	1432(%rsp), %rax
	vcvttsd2si	%xmm0, %rcx
	movq	936(%rsp), %r10
	movl	$1, %r14d
	vmovsd	%xmm1, 504(%rsp)
	movq	%rdi, 288(%rsp)
	movq	1440(%rsp), %rdi
	movq	1192(%rsp), %rbp
	movq	1680(%rsp), %rbx
	movq	1176(%rsp), %r12
	movq	864(%rsp), %r9
	vxorpd	%xmm6, %xmm6, %xmm6
	vcvtsi2sd	%rcx, %xmm15, %xmm1
	cmpq	$2, %r15
	vsubsd	%xmm0, %xmm1, %xmm2
	vsubsd	%xmm1, %xmm0, %xmm5
	cmovgeq	%r15, %r14
	shlq	$5, %rdx
	movq	%rdx, 536(%rsp)
	movq	%rsi, %rdx
	sarq	$63, %rdx
	movq	%rdx, %r8
	andq	%rdx, %r11
	movq	%rdx, 408(%rsp)
	movabsq	$.LCPI1_0, %rdx
	andq	%rax, %r8
	imulq	%rdi, %rax
	vmovsd	%xmm5, 256(%rsp)
	vaddsd	(%rdx), %xmm2, %xmm8
	movq	%rcx, %rdx
	sarq	$63, %rdx
	addq	%rsi, %r8
	addq	%rsi, %r11
	movq	%rdx, %rsi
	andq	%r10, %rsi
	imulq	%rdi, %r8
	movq	1184(%rsp), %rdi
	imulq	%rbx, %r11
	addq	%rcx, %rsi
	imulq	944(%rsp), %rsi
	shlq	$2, %r8
	addq	1416(%rsp), %r8
	movq	%r11, 352(%rsp)
	movq	%rsi, 280(%rsp)
	movq	%rdx, %rsi
	andq	%rdi, %rsi
	movq	%r8, 520(%rsp)
	movq	%rcx, %r8
	addq	%rcx, %rsi
	vmovsd	%xmm8, 224(%rsp)
	imulq	%rbp, %rsi
	leaq	(%r12,%rsi,8), %r13
	movl	%ebx, %esi
	andl	$3, %esi
	movq	%rsi, 88(%rsp)
	movabsq	$9223372036854775804, %rsi
	andq	%rsi, %rbx
	xorl	%esi, %esi
	incq	%r8
	cmovgeq	%rsi, %rdi
	cmovgeq	%rsi, %r10
	cmovlq	%r9, %rsi
	andq	%r9, %rdx
	leaq	-4(%rbx), %r9
	movq	%rbx, 104(%rsp)
	movq	$-96, %rbx
	addq	%r8, %rdi
	leaq	(%rdx,%rcx,2), %rdx
	leaq	(%rsi,%r8,2), %rsi
	movq	%r9, 208(%rsp)
	imulq	%rbp, %rdi
	leaq	(%r12,%rdi,8), %r12
	leaq	(%rcx,%rcx), %rdi
	andl	$2, %edi
	imulq	%rax, %rdi
	movq	%rdi, 392(%rsp)
	leaq	(%r8,%r8), %rdi
	andl	$2, %edi
	imulq	%rax, %rdi
	movq	1104(%rsp), %rax
	movq	%rdi, 384(%rsp)
	leaq	(%r10,%r8), %rdi
	imulq	944(%rsp), %rdi
	movq	1112(%rsp), %r10
	imulq	%rax, %rcx
	imulq	%rax, %r8
	movabsq	$.LCPI1_4, %rax
	vmovdqa	(%rax), %ymm14
	movabsq	$.LCPI1_3, %rax
	vmovdqa	(%rax), %ymm13
	movabsq	$.LCPI1_2, %rax
	vmovapd	(%rax), %ymm2
	movabsq	$.LCPI1_1, %rax
	movq	%rcx, 424(%rsp)
	movq	%r8, 416(%rsp)
	vmovdqa	(%rax), %ymm15
	movabsq	$.LCPI1_9, %rax
	vmovsd	(%rax), %xmm3
	movabsq	$.LCPI1_11, %rax
	movq	%rdi, 272(%rsp)
	vmovdqu	%ymm14, 176(%rsp)
	vmovdqu	%ymm13, 144(%rsp)
	vmovupd	%ymm2, 112(%rsp)
	vmovdqu	%ymm15, 560(%rsp)
	vmovsd	%xmm3, 344(%rsp)
	vmovsd	(%rax), %xmm3
	movabsq	$.LCPI1_12, %rax
	vmovsd	%xmm3, 496(%rsp)
	vmovsd	(%rax), %xmm3
	movabsq	$.LCPI1_15, %rax
	vmovsd	%xmm3, 488(%rsp)
	vbroadcastsd	(%rax), %ymm3
	movq	872(%rsp), %rax
	imulq	%rax, %rdx
	imulq	%rax, %rsi
	movabsq	$9223372036854775804, %rax
	cmpq	$3, %r15
	leaq	-4(%rax), %rax
	movq	%rdx, 376(%rsp)
	movl	$2, %edx
	movq	%rsi, 368(%rsp)
	vmovups	%ymm3, 592(%rsp)
	vcvtsi2sdq	760(%rsp), %xmm12, %xmm3
	cmovgeq	%r15, %rdx
	movq	%r10, %r15
	imulq	1352(%rsp), %r15
	shrq	$2, %r9
	andq	%rdx, %rax
	leaq	-1(%rdx), %rdi
	movl	%edx, %esi
	addq	$-8, %rdx
	incq	%r9
	andl	$7, %esi
	movq	%rax, 328(%rsp)
	movq	%rdi, %rax
	andq	$-8, %rax
	movq	%rdx, 304(%rsp)
	shrq	$3, %rdx
	andq	$-2, %r9
	movq	%rsi, 232(%rsp)
	movq	%rdi, 312(%rsp)
	movq	%rax, 432(%rsp)
	movq	1712(%rsp), %rax
	movq	%rdx, 320(%rsp)
	movq	%r9, 336(%rsp)
	shlq	$5, %r15
	addq	%rax, %rcx
	movq	%r15, 528(%rsp)
	addq	%r8, %rax
	imulq	%r10, %rcx
	imulq	%r10, %rax
	movq	%r14, %r10
	movb	$1, %r14b
	vmovsd	%xmm3, 360(%rsp)
	movq	%r10, 80(%rsp)
	subq	%rcx, %rbx
	movq	%rbx, 472(%rsp)
	movq	1088(%rsp), %rbx
	leaq	(%rbx,%rcx), %r15
	addq	$224, %rcx
	leaq	(%rbx,%rax), %r8
	movq	1752(%rsp), %rbx
	movq	%rcx, 480(%rsp)
	leaq	1(%rdx), %rcx
	movq	%r15, 464(%rsp)
	movq	$-96, %r15
	movabsq	$.LCPI1_7, %rdx
	movq	%r8, 440(%rsp)
	andq	$-2, %rcx
	subq	%rax, %r15
	addq	$224, %rax
	vmovapd	(%rdx), %xmm0
	movq	%rcx, 296(%rsp)
	movq	1664(%rsp), %rcx
	movq	%rax, 456(%rsp)
	movq	%r15, 448(%rsp)
	movq	1216(%rsp), %r15
	leaq	(%rcx,%r11,4), %rax
	movq	%rax, 56(%rsp)
	movq	88(%rsp), %rax
	vmovapd	%xmm0, 544(%rsp)
	leal	(,%rax,4), %r8d
	leaq	120(%rbx), %rax
	movq	%rax, 8(%rsp)
	movq	%r8, 216(%rsp)
	.p2align	4
.LBB1_1:
	movq	448(%rsp), %rdx
	movq	464(%rsp), %rsi
	movq	440(%rsp), %rax
	movq	456(%rsp), %rcx
	movq	480(%rsp), %rdi
	movq	$0, 8(%rbx)
	vpxor	%xmm7, %xmm7, %xmm7
	xorl	%r9d, %r9d
	movl	%r14d, 68(%rsp)
	movq	%rdx, 248(%rsp)
	movq	%rsi, 96(%rsp)
	movq	472(%rsp), %rdx
	movq	56(%rsp), %rsi
	movq	%rax, 16(%rsp)
	movq	%rdx, 240(%rsp)
	jmp	.LBB1_2
	.p2align	4
.LBB1_136:
	vmulsd	%xmm2, %xmm5, %xmm2
	movq	1752(%rsp), %rbx
	vaddsd	%xmm2, %xmm4, %xmm0
	vmulsd	%xmm3, %xmm5, %xmm2
	vaddsd	%xmm2, %xmm0, %xmm4
	vmovupd	112(%rsp), %ymm2
.LBB1_137:
	movq	80(%rsp), %r10
.LBB1_138:
	movq	528(%rsp), %rdx
	vmovsd	%xmm4, (%rbx,%r9,8)
	vmaxsd	%xmm7, %xmm1, %xmm7
	incq	%r9
	subq	%rdx, 240(%rsp)
	addq	%rdx, 96(%rsp)
	subq	%rdx, 248(%rsp)
	addq	%rdx, 16(%rsp)
	addq	%rdx, %rdi
	addq	%rdx, %rcx
	cmpq	%r9, %r10
	je	.LBB1_18
.LBB1_2:
	movq	536(%rsp), %r10
	movq	928(%rsp), %rdx
	imulq	%r9, %r10
	addq	1712(%rsp), %r10
	leaq	(%rdx,%r10,8), %r8
	movq	%r10, %rdx
	sarq	$63, %rdx
	movq	%rdx, %r11
	andq	944(%rsp), %r11
	leaq	(%r8,%r11,8), %rax
	testb	$1, %r14b
	je	.LBB1_113
	movq	856(%rsp), %rsi
	movq	%rdx, %r11
	movq	%rax, 32(%rsp)
	andq	872(%rsp), %r11
	movq	520(%rsp), %rax
	andq	1440(%rsp), %rdx
	cmpq	$0, 1072(%rsp)
	leaq	(%rsi,%r10,8), %r8
	leaq	(%r8,%r11,8), %r11
	leaq	(%rax,%r10,4), %r8
	leaq	(%r8,%rdx,4), %r8
	je	.LBB1_4
	movq	%r8, 400(%rsp)
	movq	56(%rsp), %rsi
	movq	32(%rsp), %r8
	vxorpd	%xmm1, %xmm1, %xmm1
	vucomisd	%xmm1, %xmm8
	vxorpd	%xmm4, %xmm4, %xmm4
	jbe	.LBB1_64
	movq	280(%rsp), %rdx
	movq	%rbx, %rax
	movl	%r14d, %ebx
	movq	400(%rsp), %r14
	vmovsd	(%r8,%rdx,8), %xmm2
	movq	376(%rsp), %rdx
	vmulsd	(%r11,%rdx,8), %xmm8, %xmm3
	movq	392(%rsp), %rdx
	vmulsd	%xmm2, %xmm8, %xmm0
	vaddsd	%xmm1, %xmm0, %xmm0
	vxorps	%xmm12, %xmm12, %xmm12
	vcvtsi2sdl	(%r14,%rdx,4), %xmm12, %xmm4
	vucomisd	%xmm1, %xmm3
	vmulsd	%xmm4, %xmm3, %xmm4
	vaddsd	%xmm4, %xmm0, %xmm4
	jne	.LBB1_55
	jnp	.LBB1_54
.LBB1_55:
	movq	1680(%rsp), %rdx
	vmovq	%xmm7, 72(%rsp)
	vmovsd	%xmm4, 264(%rsp)
	movq	%r11, 512(%rsp)
	testq	%rdx, %rdx
	jle	.LBB1_56
	cmpq	$4, %rdx
	jae	.LBB1_84
	vmovdqa	%ymm15, %ymm0
	vmovdqu	112(%rsp), %ymm15
	movq	216(%rsp), %r14
	vxorpd	%xmm1, %xmm1, %xmm1
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	xorl	%edx, %edx
	jmp	.LBB1_61
	.p2align	4
.LBB1_113:
	vxorpd	%xmm1, %xmm1, %xmm1
	vucomisd	%xmm1, %xmm8
	vxorpd	%xmm4, %xmm4, %xmm4
	jbe	.LBB1_114
	movq	280(%rsp), %rdx
	movq	%rax, 32(%rsp)
	vmovsd	(%rax,%rdx,8), %xmm0
	movq	1680(%rsp), %rdx
	testq	%rdx, %rdx
	jle	.LBB1_89
	movq	%r10, %r11
	imulq	1224(%rsp), %r11
	vxorpd	%xmm2, %xmm2, %xmm2
	cmpq	$4, %rdx
	jae	.LBB1_92
	xorl	%r8d, %r8d
	jmp	.LBB1_107
.LBB1_4:
	movq	32(%rsp), %rax
	vxorpd	%xmm1, %xmm1, %xmm1
	vucomisd	%xmm1, %xmm8
	vxorpd	%xmm4, %xmm4, %xmm4
	jbe	.LBB1_6
	movq	280(%rsp), %rdx
	vmulsd	(%rax,%rdx,8), %xmm8, %xmm0
	movq	376(%rsp), %rdx
	vmulsd	(%r11,%rdx,8), %xmm8, %xmm2
	movq	392(%rsp), %rdx
	vaddsd	%xmm6, %xmm0, %xmm0
	vxorps	%xmm12, %xmm12, %xmm12
	vcvtsi2sdl	(%r8,%rdx,4), %xmm12, %xmm3
	vmulsd	%xmm3, %xmm2, %xmm2
	vaddsd	%xmm2, %xmm0, %xmm4
	vmovupd	112(%rsp), %ymm2
.LBB1_6:
	movq	56(%rsp), %rsi
	movq	80(%rsp), %r10
	vucomisd	%xmm1, %xmm5
	jbe	.LBB1_138
	movq	272(%rsp), %rdx
	vmulsd	(%rax,%rdx,8), %xmm5, %xmm2
	movq	368(%rsp), %rdx
	vaddsd	%xmm2, %xmm4, %xmm0
	vmulsd	(%r11,%rdx,8), %xmm5, %xmm2
	movq	384(%rsp), %rdx
	vxorps	%xmm12, %xmm12, %xmm12
	vcvtsi2sdl	(%r8,%rdx,4), %xmm12, %xmm3
	vmulsd	%xmm3, %xmm2, %xmm2
	vaddsd	%xmm2, %xmm0, %xmm4
	vmovupd	112(%rsp), %ymm2
	jmp	.LBB1_138
.LBB1_89:
	vxorpd	%xmm2, %xmm2, %xmm2
	jmp	.LBB1_112
.LBB1_92:
	xorl	%edx, %edx
	jmp	.LBB1_93
	.p2align	4
.LBB1_105:
	addq	$4, %rdx
	cmpq	104(%rsp), %rdx
	je	.LBB1_106
.LBB1_93:
	movl	(%rsi,%rdx,4), %ebx
	testq	%rbx, %rbx
	je	.LBB1_96
	movq	%rdx, %r14
	shlq	$5, %r14
	.p2align	4
.LBB1_95:
	tzcntq	%rbx, %r8
	orq	%r14, %r8
	imulq	%r15, %r8
	addq	%r11, %r8
	leaq	(%r13,%r8,8), %rax
	sarq	$63, %r8
	andq	%rbp, %r8
	blsrq	%rbx, %rbx
	vaddsd	(%rax,%r8,8), %xmm2, %xmm2
	jne	.LBB1_95
.LBB1_96:
	movq	%rdx, %rbx
	orq	$1, %rbx
	movl	(%rsi,%rbx,4), %r14d
	testq	%r14, %r14
	je	.LBB1_99
	shlq	$5, %rbx
	.p2align	4
.LBB1_98:
	tzcntq	%r14, %rax
	addq	%rbx, %rax
	imulq	%r15, %rax
	addq	%r11, %rax
	leaq	(%r13,%rax,8), %r8
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%r14, %r14
	vaddsd	(%r8,%rax,8), %xmm2, %xmm2
	jne	.LBB1_98
.LBB1_99:
	movq	%rdx, %rbx
	orq	$2, %rbx
	movl	(%rsi,%rbx,4), %r14d
	testq	%r14, %r14
	je	.LBB1_102
	shlq	$5, %rbx
	.p2align	4
.LBB1_101:
	tzcntq	%r14, %rax
	addq	%rbx, %rax
	imulq	%r15, %rax
	addq	%r11, %rax
	leaq	(%r13,%rax,8), %r8
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%r14, %r14
	vaddsd	(%r8,%rax,8), %xmm2, %xmm2
	jne	.LBB1_101
.LBB1_102:
	movq	%rdx, %rbx
	orq	$3, %rbx
	movl	(%rsi,%rbx,4), %r14d
	testq	%r14, %r14
	je	.LBB1_105
	shlq	$5, %rbx
	.p2align	4
.LBB1_104:
	tzcntq	%r14, %rax
	addq	%rbx, %rax
	imulq	%r15, %rax
	addq	%r11, %rax
	leaq	(%r13,%rax,8), %r8
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%r14, %r14
	vaddsd	(%r8,%rax,8), %xmm2, %xmm2
	jne	.LBB1_104
	jmp	.LBB1_105
.LBB1_106:
	movq	104(%rsp), %r8
	cmpq	$0, 88(%rsp)
	je	.LBB1_112
.LBB1_107:
	xorl	%ebx, %ebx
	jmp	.LBB1_108
	.p2align	4
.LBB1_111:
	movq	56(%rsp), %rsi
	incq	%r8
	incq	%rbx
	cmpq	88(%rsp), %rbx
	je	.LBB1_112
.LBB1_108:
	movl	(%rsi,%r8,4), %r14d
	testq	%r14, %r14
	je	.LBB1_111
	movq	%r8, %rdx
	shlq	$5, %rdx
	.p2align	4
.LBB1_110:
	tzcntq	%r14, %rax
	addq	%rdx, %rax
	imulq	%r15, %rax
	addq	%r11, %rax
	leaq	(%r13,%rax,8), %rsi
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%r14, %r14
	vaddsd	(%rsi,%rax,8), %xmm2, %xmm2
	jne	.LBB1_110
	jmp	.LBB1_111
	.p2align	4
.LBB1_112:
	vmulsd	%xmm0, %xmm8, %xmm0
	vmulsd	%xmm2, %xmm8, %xmm2
	movq	1752(%rsp), %rbx
	movl	68(%rsp), %r14d
	movq	32(%rsp), %rax
	vaddsd	%xmm6, %xmm0, %xmm0
	vaddsd	%xmm2, %xmm0, %xmm4
	vmovupd	112(%rsp), %ymm2
.LBB1_114:
	vucomisd	%xmm1, %xmm5
	jbe	.LBB1_137
	movq	272(%rsp), %rdx
	cmpq	$0, 1680(%rsp)
	vxorpd	%xmm1, %xmm1, %xmm1
	vxorpd	%xmm3, %xmm3, %xmm3
	vmovsd	(%rax,%rdx,8), %xmm2
	jle	.LBB1_136
	imulq	1224(%rsp), %r10
	xorl	%edx, %edx
	cmpq	$4, 1680(%rsp)
	jae	.LBB1_117
	jmp	.LBB1_131
	.p2align	4
.LBB1_129:
	movq	56(%rsp), %rsi
	addq	$4, %rdx
	cmpq	104(%rsp), %rdx
	je	.LBB1_130
.LBB1_117:
	movl	(%rsi,%rdx,4), %r11d
	testq	%r11, %r11
	je	.LBB1_120
	movq	%rdx, %r8
	shlq	$5, %r8
	.p2align	4
.LBB1_119:
	tzcntq	%r11, %rax
	orq	%r8, %rax
	imulq	%r15, %rax
	addq	%r10, %rax
	leaq	(%r12,%rax,8), %rsi
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%r11, %r11
	vaddsd	(%rsi,%rax,8), %xmm3, %xmm3
	jne	.LBB1_119
.LBB1_120:
	movq	56(%rsp), %rax
	movq	%rdx, %r11
	orq	$1, %r11
	movl	(%rax,%r11,4), %ebx
	testq	%rbx, %rbx
	je	.LBB1_123
	shlq	$5, %r11
	.p2align	4
.LBB1_122:
	tzcntq	%rbx, %rax
	addq	%r11, %rax
	imulq	%r15, %rax
	addq	%r10, %rax
	leaq	(%r12,%rax,8), %rsi
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%rbx, %rbx
	vaddsd	(%rsi,%rax,8), %xmm3, %xmm3
	jne	.LBB1_122
.LBB1_123:
	movq	56(%rsp), %rax
	movq	%rdx, %r11
	orq	$2, %r11
	movl	(%rax,%r11,4), %ebx
	testq	%rbx, %rbx
	je	.LBB1_126
	shlq	$5, %r11
	.p2align	4
.LBB1_125:
	tzcntq	%rbx, %rax
	addq	%r11, %rax
	imulq	%r15, %rax
	addq	%r10, %rax
	leaq	(%r12,%rax,8), %rsi
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%rbx, %rbx
	vaddsd	(%rsi,%rax,8), %xmm3, %xmm3
	jne	.LBB1_125
.LBB1_126:
	movq	56(%rsp), %rax
	movq	%rdx, %r11
	orq	$3, %r11
	movl	(%rax,%r11,4), %ebx
	testq	%rbx, %rbx
	je	.LBB1_129
	shlq	$5, %r11
	.p2align	4
.LBB1_128:
	tzcntq	%rbx, %rax
	addq	%r11, %rax
	imulq	%r15, %rax
	addq	%r10, %rax
	leaq	(%r12,%rax,8), %rsi
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%rbx, %rbx
	vaddsd	(%rsi,%rax,8), %xmm3, %xmm3
	jne	.LBB1_128
	jmp	.LBB1_129
.LBB1_130:
	movq	104(%rsp), %rdx
	cmpq	$0, 88(%rsp)
	je	.LBB1_136
.LBB1_131:
	xorl	%r11d, %r11d
	jmp	.LBB1_132
	.p2align	4
.LBB1_135:
	movq	56(%rsp), %rsi
	incq	%rdx
	incq	%r11
	cmpq	88(%rsp), %r11
	je	.LBB1_136
.LBB1_132:
	movl	(%rsi,%rdx,4), %ebx
	testq	%rbx, %rbx
	je	.LBB1_135
	movq	%rdx, %r8
	shlq	$5, %r8
	.p2align	4
.LBB1_134:
	tzcntq	%rbx, %rax
	addq	%r8, %rax
	imulq	%r15, %rax
	addq	%r10, %rax
	leaq	(%r12,%rax,8), %rsi
	sarq	$63, %rax
	andq	%rbp, %rax
	blsrq	%rbx, %rbx
	vaddsd	(%rsi,%rax,8), %xmm3, %xmm3
	jne	.LBB1_134
	jmp	.LBB1_135
.LBB1_54:
	vmovupd	112(%rsp), %ymm2
	movl	%ebx, %r14d
	movq	%rax, %rbx
	.p2align	4
.LBB1_64:
	vucomisd	%xmm6, %xmm5
	jbe	.LBB1_137
	jmp	.LBB1_65
.LBB1_56:
	vmovdqa	%ymm15, %ymm0
	vmovdqu	112(%rsp), %ymm15
	vxorpd	%xmm1, %xmm1, %xmm1
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	jmp	.LBB1_63
.LBB1_84:
	cmpq	$0, 208(%rsp)
	je	.LBB1_85
	vmovapd	%xmm2, %xmm0
	vmovdqu	112(%rsp), %ymm2
	movq	336(%rsp), %rdx
	movq	1088(%rsp), %rbx
	vxorpd	%xmm1, %xmm1, %xmm1
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	xorl	%r11d, %r11d
	.p2align	4
.LBB1_87:
	vpmovsxbd	-200(%rbx,%rdi), %ymm8
	vpbroadcastd	(%rsi,%r11,4), %ymm11
	vpmovsxbd	-208(%rbx,%rdi), %ymm7
	vpmovsxbd	-216(%rbx,%rdi), %ymm10
	vpmovsxbd	-224(%rbx,%rdi), %ymm9
	vpand	%ymm15, %ymm11, %ymm12
	vpcmpeqd	%ymm15, %ymm12, %ymm12
	vpand	%ymm8, %ymm12, %ymm8
	vpaddd	%ymm6, %ymm8, %ymm8
	vpand	%ymm2, %ymm11, %ymm6
	vpcmpeqd	%ymm2, %ymm6, %ymm6
	vpand	%ymm7, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm6, %ymm7
	vpand	%ymm13, %ymm11, %ymm5
	vpcmpeqd	%ymm5, %ymm13, %ymm5
	vpand	%ymm5, %ymm10, %ymm5
	vpmovsxbd	-184(%rbx,%rdi), %ymm10
	vpaddd	%ymm4, %ymm5, %ymm5
	vpand	%ymm14, %ymm11, %ymm4
	vpbroadcastd	4(%rsi,%r11,4), %ymm11
	vpcmpeqd	%ymm4, %ymm14, %ymm4
	vpand	%ymm4, %ymm9, %ymm4
	vpmovsxbd	-192(%rbx,%rdi), %ymm9
	vpaddd	%ymm1, %ymm4, %ymm6
	vpmovsxbd	-168(%rbx,%rdi), %ymm1
	vpmovsxbd	-176(%rbx,%rdi), %ymm4
	vpand	%ymm14, %ymm11, %ymm12
	vpcmpeqd	%ymm14, %ymm12, %ymm12
	vpand	%ymm9, %ymm12, %ymm9
	vpand	%ymm13, %ymm11, %ymm12
	vpcmpeqd	%ymm13, %ymm12, %ymm12
	vpand	%ymm10, %ymm12, %ymm10
	vpand	%ymm2, %ymm11, %ymm12
	vpand	%ymm15, %ymm11, %ymm11
	vpcmpeqd	%ymm15, %ymm11, %ymm11
	vpcmpeqd	%ymm2, %ymm12, %ymm12
	vpand	%ymm1, %ymm11, %ymm1
	vpmovsxbd	-136(%rbx,%rdi), %ymm11
	vpand	%ymm4, %ymm12, %ymm4
	vpbroadcastd	8(%rsi,%r11,4), %ymm12
	vpand	%ymm15, %ymm12, %ymm13
	vpcmpeqd	%ymm15, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vpmovsxbd	-160(%rbx,%rdi), %ymm13
	vpaddd	%ymm1, %ymm11, %ymm1
	vpmovsxbd	-144(%rbx,%rdi), %ymm11
	vpaddd	%ymm1, %ymm8, %ymm1
	vpand	%ymm2, %ymm12, %ymm8
	vpcmpeqd	%ymm2, %ymm8, %ymm8
	vpand	%ymm11, %ymm8, %ymm8
	vpmovsxbd	-152(%rbx,%rdi), %ymm11
	vpaddd	%ymm4, %ymm8, %ymm4
	vpmovsxbd	-104(%rbx,%rdi), %ymm8
	vpaddd	%ymm4, %ymm7, %ymm4
	vpand	144(%rsp), %ymm12, %ymm7
	vpcmpeqd	144(%rsp), %ymm7, %ymm7
	vpand	%ymm7, %ymm11, %ymm7
	vpbroadcastd	12(%rsi,%r11,4), %ymm11
	vpaddd	%ymm7, %ymm10, %ymm7
	vpmovsxbd	-120(%rbx,%rdi), %ymm10
	vpaddd	%ymm7, %ymm5, %ymm5
	vpand	%ymm14, %ymm12, %ymm7
	vpcmpeqd	%ymm7, %ymm14, %ymm7
	vpand	%ymm7, %ymm13, %ymm7
	vpaddd	%ymm7, %ymm9, %ymm7
	vpmovsxbd	-112(%rbx,%rdi), %ymm9
	vpaddd	%ymm7, %ymm6, %ymm6
	vpmovsxbd	-128(%rbx,%rdi), %ymm7
	vpand	%ymm14, %ymm11, %ymm12
	vpcmpeqd	%ymm14, %ymm12, %ymm12
	vpand	%ymm7, %ymm12, %ymm7
	vpand	144(%rsp), %ymm11, %ymm12
	vpcmpeqd	144(%rsp), %ymm12, %ymm12
	vpand	%ymm10, %ymm12, %ymm10
	vpand	%ymm2, %ymm11, %ymm12
	vpcmpeqd	%ymm2, %ymm12, %ymm12
	vpand	%ymm9, %ymm12, %ymm12
	vpand	%ymm15, %ymm11, %ymm9
	vpbroadcastd	16(%rsi,%r11,4), %ymm11
	vpcmpeqd	%ymm15, %ymm9, %ymm9
	vpand	%ymm8, %ymm9, %ymm8
	vpmovsxbd	-72(%rbx,%rdi), %ymm9
	vpand	%ymm15, %ymm11, %ymm13
	vpcmpeqd	%ymm15, %ymm13, %ymm13
	vpand	%ymm9, %ymm13, %ymm9
	vpmovsxbd	-80(%rbx,%rdi), %ymm13
	vpaddd	%ymm9, %ymm8, %ymm9
	vpand	%ymm2, %ymm11, %ymm8
	vpcmpeqd	%ymm2, %ymm8, %ymm8
	vpand	%ymm13, %ymm8, %ymm8
	vpmovsxbd	-88(%rbx,%rdi), %ymm13
	vpaddd	%ymm8, %ymm12, %ymm12
	vpand	144(%rsp), %ymm11, %ymm8
	vpcmpeqd	144(%rsp), %ymm8, %ymm8
	vpand	%ymm13, %ymm8, %ymm8
	vpmovsxbd	-96(%rbx,%rdi), %ymm13
	vpaddd	%ymm8, %ymm10, %ymm10
	vpand	%ymm14, %ymm11, %ymm8
	vpbroadcastd	20(%rsi,%r11,4), %ymm11
	vpcmpeqd	%ymm14, %ymm8, %ymm8
	vpand	%ymm13, %ymm8, %ymm8
	vpand	%ymm14, %ymm11, %ymm13
	vpaddd	%ymm7, %ymm8, %ymm7
	vpmovsxbd	-64(%rbx,%rdi), %ymm8
	vpcmpeqd	%ymm14, %ymm13, %ymm13
	vpmovsxbd	-56(%rbx,%rdi), %ymm14
	vpand	%ymm8, %ymm13, %ymm8
	vpmovsxbd	-40(%rbx,%rdi), %ymm13
	vpaddd	%ymm7, %ymm8, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm8
	vpand	144(%rsp), %ymm11, %ymm6
	vpcmpeqd	144(%rsp), %ymm6, %ymm6
	vpand	%ymm6, %ymm14, %ymm6
	vpmovsxbd	-48(%rbx,%rdi), %ymm14
	vpaddd	%ymm6, %ymm10, %ymm6
	vpmovsxbd	-16(%rbx,%rdi), %ymm10
	vpaddd	%ymm6, %ymm5, %ymm7
	vpand	%ymm2, %ymm11, %ymm5
	vpcmpeqd	%ymm2, %ymm5, %ymm5
	vpand	%ymm5, %ymm14, %ymm5
	vmovdqu	176(%rsp), %ymm14
	vpaddd	%ymm5, %ymm12, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm5
	vpand	%ymm15, %ymm11, %ymm4
	vpbroadcastd	24(%rsi,%r11,4), %ymm11
	vpcmpeqd	%ymm4, %ymm15, %ymm4
	vpand	%ymm4, %ymm13, %ymm4
	vpaddd	%ymm4, %ymm9, %ymm4
	vpmovsxbd	-8(%rbx,%rdi), %ymm9
	vpaddd	%ymm4, %ymm1, %ymm6
	vpmovsxbd	-32(%rbx,%rdi), %ymm1
	vpmovsxbd	-24(%rbx,%rdi), %ymm4
	vpand	%ymm15, %ymm11, %ymm12
	vpcmpeqd	%ymm15, %ymm12, %ymm12
	vpand	%ymm9, %ymm12, %ymm9
	vpand	%ymm2, %ymm11, %ymm12
	vpcmpeqd	%ymm2, %ymm12, %ymm12
	vpand	%ymm10, %ymm12, %ymm10
	vpand	144(%rsp), %ymm11, %ymm12
	vpand	%ymm14, %ymm11, %ymm11
	vpcmpeqd	144(%rsp), %ymm12, %ymm12
	vpcmpeqd	%ymm14, %ymm11, %ymm11
	vpand	%ymm1, %ymm11, %ymm1
	vpmovsxbd	(%rbx,%rdi), %ymm11
	vpand	%ymm4, %ymm12, %ymm4
	vpbroadcastd	28(%rsi,%r11,4), %ymm12
	addq	$8, %r11
	vpand	%ymm14, %ymm12, %ymm13
	vpcmpeqd	%ymm14, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vmovdqu	144(%rsp), %ymm13
	vpaddd	%ymm1, %ymm11, %ymm1
	vpmovsxbd	8(%rbx,%rdi), %ymm11
	vpaddd	%ymm1, %ymm8, %ymm1
	vpand	%ymm13, %ymm12, %ymm8
	vpcmpeqd	%ymm13, %ymm8, %ymm8
	vpand	%ymm11, %ymm8, %ymm8
	vpaddd	%ymm4, %ymm8, %ymm4
	vpmovsxbd	16(%rbx,%rdi), %ymm8
	vpaddd	%ymm4, %ymm7, %ymm4
	vpand	%ymm2, %ymm12, %ymm7
	vpcmpeqd	%ymm2, %ymm7, %ymm7
	vpand	%ymm7, %ymm8, %ymm7
	vpand	%ymm15, %ymm12, %ymm8
	vpaddd	%ymm7, %ymm10, %ymm7
	vpcmpeqd	%ymm15, %ymm8, %ymm8
	vpaddd	%ymm7, %ymm5, %ymm5
	vpmovsxbd	24(%rbx,%rdi), %ymm7
	addq	$256, %rbx
	addq	$-2, %rdx
	vpand	%ymm7, %ymm8, %ymm7
	vpaddd	%ymm7, %ymm9, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	jne	.LBB1_87
	testb	$4, 208(%rsp)
	jne	.LBB1_60
	subq	240(%rsp), %rbx
	jmp	.LBB1_59
.LBB1_85:
	movq	424(%rsp), %rdx
	movq	1088(%rsp), %rsi
	vmovapd	%xmm2, %xmm0
	vxorpd	%xmm1, %xmm1, %xmm1
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	xorl	%r11d, %r11d
	addq	%r10, %rdx
	imulq	1112(%rsp), %rdx
	leaq	96(%rsi,%rdx), %rbx
	movq	56(%rsp), %rsi
.LBB1_59:
	vpmovsxbd	-72(%rbx), %ymm10
	vpbroadcastd	(%rsi,%r11,4), %ymm11
	vpmovsxbd	-80(%rbx), %ymm9
	vmovdqu	112(%rsp), %ymm2
	vpmovsxbd	-88(%rbx), %ymm8
	vpmovsxbd	-96(%rbx), %ymm7
	vpand	%ymm15, %ymm11, %ymm12
	vpcmpeqd	%ymm15, %ymm12, %ymm12
	vpand	%ymm10, %ymm12, %ymm10
	vpaddd	%ymm6, %ymm10, %ymm6
	vpand	%ymm2, %ymm11, %ymm10
	vpcmpeqd	%ymm2, %ymm10, %ymm10
	vpand	%ymm9, %ymm10, %ymm9
	vpmovsxbd	-56(%rbx), %ymm10
	vpaddd	%ymm5, %ymm9, %ymm5
	vpand	%ymm13, %ymm11, %ymm9
	vpcmpeqd	%ymm13, %ymm9, %ymm9
	vpand	%ymm8, %ymm9, %ymm8
	vpmovsxbd	-48(%rbx), %ymm9
	vpaddd	%ymm4, %ymm8, %ymm4
	vpand	%ymm14, %ymm11, %ymm8
	vpbroadcastd	4(%rsi,%r11,4), %ymm11
	vpcmpeqd	%ymm14, %ymm8, %ymm8
	vpand	%ymm7, %ymm8, %ymm7
	vpmovsxbd	-40(%rbx), %ymm8
	vpaddd	%ymm1, %ymm7, %ymm1
	vpmovsxbd	-64(%rbx), %ymm7
	vpand	%ymm14, %ymm11, %ymm12
	vpcmpeqd	%ymm14, %ymm12, %ymm12
	vpand	%ymm7, %ymm12, %ymm7
	vpand	%ymm13, %ymm11, %ymm12
	vpcmpeqd	%ymm13, %ymm12, %ymm12
	vpand	%ymm10, %ymm12, %ymm10
	vpand	%ymm2, %ymm11, %ymm12
	vpand	%ymm15, %ymm11, %ymm11
	vpcmpeqd	%ymm15, %ymm11, %ymm11
	vpcmpeqd	%ymm2, %ymm12, %ymm12
	vpand	%ymm8, %ymm11, %ymm8
	vpmovsxbd	-8(%rbx), %ymm11
	vpand	%ymm9, %ymm12, %ymm9
	vpbroadcastd	8(%rsi,%r11,4), %ymm12
	vpand	%ymm15, %ymm12, %ymm13
	vpcmpeqd	%ymm15, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vmovdqu	144(%rsp), %ymm13
	vpaddd	%ymm11, %ymm8, %ymm8
	vpmovsxbd	-16(%rbx), %ymm11
	vpaddd	%ymm6, %ymm8, %ymm6
	vpand	%ymm2, %ymm12, %ymm8
	vpcmpeqd	%ymm2, %ymm8, %ymm8
	vpand	%ymm11, %ymm8, %ymm8
	vpmovsxbd	8(%rbx), %ymm11
	vpaddd	%ymm8, %ymm9, %ymm8
	vpmovsxbd	-24(%rbx), %ymm9
	vpaddd	%ymm5, %ymm8, %ymm5
	vpand	%ymm13, %ymm12, %ymm8
	vpcmpeqd	%ymm13, %ymm8, %ymm8
	vpand	%ymm9, %ymm8, %ymm8
	vpand	%ymm14, %ymm12, %ymm9
	vpaddd	%ymm8, %ymm10, %ymm8
	vpcmpeqd	%ymm14, %ymm9, %ymm9
	vpmovsxbd	16(%rbx), %ymm10
	vpaddd	%ymm4, %ymm8, %ymm4
	vpmovsxbd	-32(%rbx), %ymm8
	vpand	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm7
	vpbroadcastd	12(%rsi,%r11,4), %ymm8
	vpaddd	%ymm7, %ymm1, %ymm1
	vpmovsxbd	(%rbx), %ymm7
	vpand	%ymm14, %ymm8, %ymm9
	vpcmpeqd	%ymm14, %ymm9, %ymm9
	vpand	%ymm7, %ymm9, %ymm7
	vpaddd	%ymm7, %ymm1, %ymm1
	vpand	%ymm13, %ymm8, %ymm7
	vpcmpeqd	%ymm7, %ymm13, %ymm7
	vpand	%ymm7, %ymm11, %ymm7
	vpaddd	%ymm7, %ymm4, %ymm4
	vpand	%ymm2, %ymm8, %ymm7
	vpand	%ymm15, %ymm8, %ymm8
	vpcmpeqd	%ymm2, %ymm7, %ymm7
	vpcmpeqd	%ymm15, %ymm8, %ymm8
	vpand	%ymm7, %ymm10, %ymm7
	vpaddd	%ymm7, %ymm5, %ymm5
	vpmovsxbd	24(%rbx), %ymm7
	vpand	%ymm7, %ymm8, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
.LBB1_60:
	vmovapd	%xmm0, %xmm2
	vmovdqu	112(%rsp), %ymm15
	vmovdqu	560(%rsp), %ymm0
	movq	104(%rsp), %rdx
	cmpq	$0, 88(%rsp)
	movq	216(%rsp), %r14
	je	.LBB1_63
.LBB1_61:
	movq	352(%rsp), %rsi
	movq	1664(%rsp), %rax
	xorl	%ebx, %ebx
	leaq	(%rdx,%rsi), %r8
	shlq	$5, %rdx
	movq	56(%rsp), %rsi
	addq	96(%rsp), %rdx
	leaq	(%rax,%r8,4), %r11
	.p2align	4
.LBB1_62:
	vpmovsxbd	(%rdx,%rbx,8), %ymm10
	vpbroadcastd	(%r11,%rbx), %ymm11
	vpmovsxbd	8(%rdx,%rbx,8), %ymm9
	vpmovsxbd	16(%rdx,%rbx,8), %ymm8
	vpmovsxbd	24(%rdx,%rbx,8), %ymm7
	addq	$4, %rbx
	vpand	%ymm14, %ymm11, %ymm12
	vpcmpeqd	%ymm14, %ymm12, %ymm12
	vpand	%ymm10, %ymm12, %ymm10
	vpaddd	%ymm1, %ymm10, %ymm1
	vpand	%ymm13, %ymm11, %ymm10
	vpcmpeqd	%ymm13, %ymm10, %ymm10
	vpand	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm4, %ymm9, %ymm4
	vpand	%ymm15, %ymm11, %ymm9
	vpcmpeqd	%ymm15, %ymm9, %ymm9
	vpand	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm5, %ymm8, %ymm5
	vpand	%ymm0, %ymm11, %ymm8
	vpcmpeqd	%ymm0, %ymm8, %ymm8
	vpand	%ymm7, %ymm8, %ymm7
	vpaddd	%ymm6, %ymm7, %ymm6
	cmpq	%rbx, %r14
	jne	.LBB1_62
.LBB1_63:
	movabsq	$.LCPI1_5, %rdx
	vpaddd	%ymm6, %ymm4, %ymm4
	vpaddd	%ymm5, %ymm1, %ymm1
	movabsq	$.LCPI1_8, %rax
	vmovsd	256(%rsp), %xmm5
	vmovq	72(%rsp), %xmm7
	vmovsd	224(%rsp), %xmm8
	movq	1752(%rsp), %rbx
	movl	68(%rsp), %r14d
	movq	512(%rsp), %r11
	vpxor	%xmm6, %xmm6, %xmm6
	vdivsd	(%rdx), %xmm3, %xmm3
	vpaddd	%ymm4, %ymm1, %ymm1
	vextracti128	$1, %ymm1, %xmm4
	vpaddd	%xmm4, %xmm1, %xmm1
	vpshufd	$238, %xmm1, %xmm4
	vpaddd	%xmm4, %xmm1, %xmm1
	vmovsd	264(%rsp), %xmm4
	vmovd	%xmm1, %edx
	vpextrd	$1, %xmm1, %r8d
	addl	%edx, %r8d
	movabsq	$.LCPI1_6, %rdx
	vcvtsi2sd	%r8d, %xmm14, %xmm1
	movabsq	$.LCPI1_7, %r8
	vandpd	(%r8), %xmm2, %xmm2
	movq	32(%rsp), %r8
	vmulsd	(%rax), %xmm2, %xmm2
	vmulsd	%xmm1, %xmm3, %xmm1
	vaddsd	%xmm1, %xmm4, %xmm4
	vmulsd	360(%rsp), %xmm3, %xmm1
	vmulsd	(%rdx), %xmm1, %xmm1
	vaddsd	%xmm1, %xmm2, %xmm1
	vmovdqa	%ymm15, %ymm2
	vmovdqa	%ymm0, %ymm15
	vucomisd	%xmm6, %xmm5
	jbe	.LBB1_137
.LBB1_65:
	movq	272(%rsp), %rdx
	movq	400(%rsp), %rax
	vmovsd	(%r8,%rdx,8), %xmm9
	movq	368(%rsp), %rdx
	vmulsd	%xmm5, %xmm9, %xmm3
	vaddsd	%xmm3, %xmm4, %xmm0
	vmulsd	(%r11,%rdx,8), %xmm5, %xmm3
	movq	384(%rsp), %rdx
	vcvtsi2sdl	(%rax,%rdx,4), %xmm14, %xmm4
	vucomisd	%xmm6, %xmm3
	vmulsd	%xmm4, %xmm3, %xmm4
	vaddsd	%xmm4, %xmm0, %xmm4
	jne	.LBB1_66
	jnp	.LBB1_137
.LBB1_66:
	movq	1680(%rsp), %rax
	vmovapd	%xmm8, %xmm0
	vmovq	%xmm7, 72(%rsp)
	vmovsd	%xmm4, 264(%rsp)
	vmovapd	%xmm9, 32(%rsp)
	testq	%rax, %rax
	jle	.LBB1_67
	cmpq	$4, %rax
	jae	.LBB1_70
	movq	216(%rsp), %r14
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	vpxor	%xmm7, %xmm7, %xmm7
	xorl	%edx, %edx
	jmp	.LBB1_79
.LBB1_67:
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	vpxor	%xmm7, %xmm7, %xmm7
	jmp	.LBB1_81
.LBB1_70:
	cmpq	$0, 208(%rsp)
	je	.LBB1_71
	vmovapd	%xmm3, %xmm0
	vmovapd	%ymm2, %ymm3
	vmovdqu	144(%rsp), %ymm2
	movq	336(%rsp), %rdx
	movq	1088(%rsp), %r10
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	vpxor	%xmm7, %xmm7, %xmm7
	xorl	%r11d, %r11d
	.p2align	4
.LBB1_73:
	vpmovsxbd	-200(%r10,%rcx), %ymm9
	vpbroadcastd	(%rsi,%r11,4), %ymm12
	vpmovsxbd	-208(%r10,%rcx), %ymm8
	vpmovsxbd	-216(%r10,%rcx), %ymm11
	vpmovsxbd	-224(%r10,%rcx), %ymm10
	vpand	%ymm15, %ymm12, %ymm13
	vpcmpeqd	%ymm15, %ymm13, %ymm13
	vpand	%ymm9, %ymm13, %ymm9
	vpaddd	%ymm7, %ymm9, %ymm9
	vpand	%ymm3, %ymm12, %ymm7
	vpcmpeqd	%ymm3, %ymm7, %ymm7
	vpand	%ymm7, %ymm8, %ymm7
	vpaddd	%ymm6, %ymm7, %ymm8
	vpand	%ymm2, %ymm12, %ymm6
	vpcmpeqd	%ymm2, %ymm6, %ymm6
	vpand	%ymm6, %ymm11, %ymm6
	vpmovsxbd	-184(%r10,%rcx), %ymm11
	vpaddd	%ymm5, %ymm6, %ymm6
	vpand	%ymm14, %ymm12, %ymm5
	vpbroadcastd	4(%rsi,%r11,4), %ymm12
	vpcmpeqd	%ymm5, %ymm14, %ymm5
	vpand	%ymm5, %ymm10, %ymm5
	vpmovsxbd	-192(%r10,%rcx), %ymm10
	vpaddd	%ymm4, %ymm5, %ymm7
	vpmovsxbd	-168(%r10,%rcx), %ymm4
	vpmovsxbd	-176(%r10,%rcx), %ymm5
	vpand	%ymm14, %ymm12, %ymm13
	vpcmpeqd	%ymm14, %ymm13, %ymm13
	vpand	%ymm10, %ymm13, %ymm10
	vpand	%ymm2, %ymm12, %ymm13
	vpcmpeqd	%ymm2, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vpand	%ymm3, %ymm12, %ymm13
	vpand	%ymm15, %ymm12, %ymm12
	vpcmpeqd	%ymm15, %ymm12, %ymm12
	vpcmpeqd	%ymm3, %ymm13, %ymm13
	vpand	%ymm4, %ymm12, %ymm4
	vpmovsxbd	-136(%r10,%rcx), %ymm12
	vpand	%ymm5, %ymm13, %ymm5
	vpbroadcastd	8(%rsi,%r11,4), %ymm13
	vpand	%ymm15, %ymm13, %ymm14
	vpcmpeqd	%ymm15, %ymm14, %ymm14
	vpand	%ymm12, %ymm14, %ymm12
	vpmovsxbd	-160(%r10,%rcx), %ymm14
	vpaddd	%ymm4, %ymm12, %ymm4
	vpmovsxbd	-144(%r10,%rcx), %ymm12
	vpaddd	%ymm4, %ymm9, %ymm4
	vpand	%ymm3, %ymm13, %ymm9
	vpcmpeqd	%ymm3, %ymm9, %ymm9
	vpand	%ymm12, %ymm9, %ymm9
	vpmovsxbd	-152(%r10,%rcx), %ymm12
	vpaddd	%ymm5, %ymm9, %ymm5
	vpmovsxbd	-104(%r10,%rcx), %ymm9
	vpaddd	%ymm5, %ymm8, %ymm5
	vpand	%ymm2, %ymm13, %ymm8
	vpcmpeqd	%ymm2, %ymm8, %ymm8
	vpand	%ymm12, %ymm8, %ymm8
	vpbroadcastd	12(%rsi,%r11,4), %ymm12
	vpaddd	%ymm8, %ymm11, %ymm8
	vpmovsxbd	-120(%r10,%rcx), %ymm11
	vpaddd	%ymm6, %ymm8, %ymm6
	vpand	176(%rsp), %ymm13, %ymm8
	vpand	176(%rsp), %ymm12, %ymm13
	vpcmpeqd	176(%rsp), %ymm8, %ymm8
	vpcmpeqd	176(%rsp), %ymm13, %ymm13
	vpand	%ymm14, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm10, %ymm8
	vpmovsxbd	-112(%r10,%rcx), %ymm10
	vpaddd	%ymm7, %ymm8, %ymm7
	vpmovsxbd	-128(%r10,%rcx), %ymm8
	vpand	%ymm8, %ymm13, %ymm8
	vpand	%ymm2, %ymm12, %ymm13
	vpcmpeqd	%ymm2, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vpand	%ymm3, %ymm12, %ymm13
	vpcmpeqd	%ymm3, %ymm13, %ymm13
	vpand	%ymm10, %ymm13, %ymm13
	vpand	%ymm15, %ymm12, %ymm10
	vpbroadcastd	16(%rsi,%r11,4), %ymm12
	vpcmpeqd	%ymm15, %ymm10, %ymm10
	vpand	%ymm9, %ymm10, %ymm9
	vpmovsxbd	-72(%r10,%rcx), %ymm10
	vpand	%ymm15, %ymm12, %ymm14
	vpcmpeqd	%ymm15, %ymm14, %ymm14
	vpmovsxbd	-56(%r10,%rcx), %ymm15
	vpand	%ymm10, %ymm14, %ymm10
	vpmovsxbd	-80(%r10,%rcx), %ymm14
	vpaddd	%ymm10, %ymm9, %ymm10
	vpand	%ymm3, %ymm12, %ymm9
	vpcmpeqd	%ymm3, %ymm9, %ymm9
	vpand	%ymm14, %ymm9, %ymm9
	vpmovsxbd	-88(%r10,%rcx), %ymm14
	vpaddd	%ymm9, %ymm13, %ymm13
	vpand	%ymm2, %ymm12, %ymm9
	vpcmpeqd	%ymm2, %ymm9, %ymm9
	vpand	%ymm14, %ymm9, %ymm9
	vpmovsxbd	-96(%r10,%rcx), %ymm14
	vpaddd	%ymm9, %ymm11, %ymm11
	vpand	176(%rsp), %ymm12, %ymm9
	vpbroadcastd	20(%rsi,%r11,4), %ymm12
	vpcmpeqd	176(%rsp), %ymm9, %ymm9
	vpand	%ymm14, %ymm9, %ymm9
	vpand	176(%rsp), %ymm12, %ymm14
	vpaddd	%ymm9, %ymm8, %ymm8
	vpmovsxbd	-64(%r10,%rcx), %ymm9
	vpcmpeqd	176(%rsp), %ymm14, %ymm14
	vpand	%ymm9, %ymm14, %ymm9
	vpmovsxbd	-40(%r10,%rcx), %ymm14
	vpaddd	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm9
	vpand	%ymm2, %ymm12, %ymm7
	vpcmpeqd	%ymm2, %ymm7, %ymm7
	vpand	%ymm7, %ymm15, %ymm7
	vpmovsxbd	-48(%r10,%rcx), %ymm15
	vpaddd	%ymm7, %ymm11, %ymm7
	vpmovsxbd	-16(%r10,%rcx), %ymm11
	vpaddd	%ymm7, %ymm6, %ymm8
	vpand	%ymm3, %ymm12, %ymm6
	vpcmpeqd	%ymm3, %ymm6, %ymm6
	vpand	%ymm6, %ymm15, %ymm6
	vmovdqu	560(%rsp), %ymm15
	vpaddd	%ymm6, %ymm13, %ymm6
	vpaddd	%ymm6, %ymm5, %ymm6
	vpand	%ymm15, %ymm12, %ymm5
	vpbroadcastd	24(%rsi,%r11,4), %ymm12
	vpcmpeqd	%ymm5, %ymm15, %ymm5
	vpand	%ymm5, %ymm14, %ymm5
	vpaddd	%ymm5, %ymm10, %ymm5
	vpmovsxbd	-8(%r10,%rcx), %ymm10
	vpaddd	%ymm5, %ymm4, %ymm7
	vpmovsxbd	-32(%r10,%rcx), %ymm4
	vpmovsxbd	-24(%r10,%rcx), %ymm5
	vpand	%ymm15, %ymm12, %ymm13
	vpcmpeqd	%ymm15, %ymm13, %ymm13
	vpand	%ymm10, %ymm13, %ymm10
	vpand	%ymm3, %ymm12, %ymm13
	vpcmpeqd	%ymm3, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vpand	%ymm2, %ymm12, %ymm13
	vpand	176(%rsp), %ymm12, %ymm12
	vpcmpeqd	176(%rsp), %ymm12, %ymm12
	vpcmpeqd	%ymm2, %ymm13, %ymm13
	vpand	%ymm5, %ymm13, %ymm5
	vpbroadcastd	28(%rsi,%r11,4), %ymm13
	addq	$8, %r11
	vpand	176(%rsp), %ymm13, %ymm14
	vpcmpeqd	176(%rsp), %ymm14, %ymm14
	vpand	%ymm4, %ymm12, %ymm4
	vpmovsxbd	(%r10,%rcx), %ymm12
	vpand	%ymm12, %ymm14, %ymm12
	vmovdqu	176(%rsp), %ymm14
	vpaddd	%ymm4, %ymm12, %ymm4
	vpmovsxbd	8(%r10,%rcx), %ymm12
	vpaddd	%ymm4, %ymm9, %ymm4
	vpand	%ymm2, %ymm13, %ymm9
	vpcmpeqd	%ymm2, %ymm9, %ymm9
	vpand	%ymm12, %ymm9, %ymm9
	vpaddd	%ymm5, %ymm9, %ymm5
	vpmovsxbd	16(%r10,%rcx), %ymm9
	vpaddd	%ymm5, %ymm8, %ymm5
	vpand	%ymm3, %ymm13, %ymm8
	vpcmpeqd	%ymm3, %ymm8, %ymm8
	vpand	%ymm9, %ymm8, %ymm8
	vpand	%ymm15, %ymm13, %ymm9
	vpaddd	%ymm8, %ymm11, %ymm8
	vpcmpeqd	%ymm15, %ymm9, %ymm9
	vpaddd	%ymm6, %ymm8, %ymm6
	vpmovsxbd	24(%r10,%rcx), %ymm8
	addq	$256, %r10
	addq	$-2, %rdx
	vpand	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm8, %ymm10, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm7
	jne	.LBB1_73
	testb	$4, 208(%rsp)
	vmovapd	%xmm0, %xmm3
	jne	.LBB1_75
	vmovsd	224(%rsp), %xmm0
	vmovupd	112(%rsp), %ymm2
	subq	248(%rsp), %r10
	jmp	.LBB1_77
.LBB1_71:
	addq	416(%rsp), %r10
	movq	1088(%rsp), %rdx
	vxorpd	%xmm4, %xmm4, %xmm4
	vxorpd	%xmm5, %xmm5, %xmm5
	vxorpd	%xmm6, %xmm6, %xmm6
	vpxor	%xmm7, %xmm7, %xmm7
	xorl	%r11d, %r11d
	imulq	1112(%rsp), %r10
	leaq	96(%rdx,%r10), %r10
.LBB1_77:
	vpmovsxbd	-72(%r10), %ymm11
	vpbroadcastd	(%rsi,%r11,4), %ymm12
	vpmovsxbd	-80(%r10), %ymm10
	vpmovsxbd	-88(%r10), %ymm9
	vpmovsxbd	-96(%r10), %ymm8
	vpand	%ymm15, %ymm12, %ymm13
	vpcmpeqd	%ymm15, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vpaddd	%ymm7, %ymm11, %ymm7
	vpand	%ymm2, %ymm12, %ymm11
	vpcmpeqd	%ymm2, %ymm11, %ymm11
	vmovdqu	144(%rsp), %ymm2
	vpand	%ymm10, %ymm11, %ymm10
	vpmovsxbd	-56(%r10), %ymm11
	vpaddd	%ymm6, %ymm10, %ymm6
	vpand	%ymm2, %ymm12, %ymm10
	vpcmpeqd	%ymm2, %ymm10, %ymm10
	vpand	%ymm9, %ymm10, %ymm9
	vpmovsxbd	-48(%r10), %ymm10
	vpaddd	%ymm5, %ymm9, %ymm5
	vpand	%ymm14, %ymm12, %ymm9
	vpbroadcastd	4(%rsi,%r11,4), %ymm12
	vpcmpeqd	%ymm14, %ymm9, %ymm9
	vpand	%ymm8, %ymm9, %ymm8
	vpmovsxbd	-40(%r10), %ymm9
	vpaddd	%ymm4, %ymm8, %ymm4
	vpmovsxbd	-64(%r10), %ymm8
	vpand	%ymm14, %ymm12, %ymm13
	vpcmpeqd	%ymm14, %ymm13, %ymm13
	vpand	%ymm8, %ymm13, %ymm8
	vpand	%ymm2, %ymm12, %ymm13
	vpcmpeqd	%ymm2, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vpand	112(%rsp), %ymm12, %ymm13
	vpand	%ymm15, %ymm12, %ymm12
	vpcmpeqd	112(%rsp), %ymm13, %ymm13
	vpcmpeqd	%ymm15, %ymm12, %ymm12
	vpand	%ymm9, %ymm12, %ymm9
	vpmovsxbd	-8(%r10), %ymm12
	vpand	%ymm10, %ymm13, %ymm10
	vpbroadcastd	8(%rsi,%r11,4), %ymm13
	vpand	%ymm15, %ymm13, %ymm14
	vpcmpeqd	%ymm15, %ymm14, %ymm14
	vpand	%ymm12, %ymm14, %ymm12
	vmovdqu	176(%rsp), %ymm14
	vpaddd	%ymm12, %ymm9, %ymm9
	vpmovsxbd	-16(%r10), %ymm12
	vpaddd	%ymm7, %ymm9, %ymm7
	vpand	112(%rsp), %ymm13, %ymm9
	vpcmpeqd	112(%rsp), %ymm9, %ymm9
	vpand	%ymm12, %ymm9, %ymm9
	vpmovsxbd	8(%r10), %ymm12
	vpaddd	%ymm9, %ymm10, %ymm9
	vpmovsxbd	-24(%r10), %ymm10
	vpaddd	%ymm6, %ymm9, %ymm6
	vpand	%ymm2, %ymm13, %ymm9
	vpcmpeqd	%ymm2, %ymm9, %ymm9
	vpand	%ymm10, %ymm9, %ymm9
	vpand	%ymm14, %ymm13, %ymm10
	vmovdqa	%ymm2, %ymm13
	vmovdqu	112(%rsp), %ymm2
	vpaddd	%ymm9, %ymm11, %ymm9
	vpcmpeqd	%ymm14, %ymm10, %ymm10
	vpmovsxbd	16(%r10), %ymm11
	vpaddd	%ymm5, %ymm9, %ymm5
	vpmovsxbd	-32(%r10), %ymm9
	vpand	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vpbroadcastd	12(%rsi,%r11,4), %ymm9
	vpaddd	%ymm4, %ymm8, %ymm4
	vpmovsxbd	(%r10), %ymm8
	vpand	%ymm14, %ymm9, %ymm10
	vpcmpeqd	%ymm14, %ymm10, %ymm10
	vpand	%ymm8, %ymm10, %ymm8
	vpaddd	%ymm4, %ymm8, %ymm4
	vpand	%ymm13, %ymm9, %ymm8
	vpcmpeqd	%ymm13, %ymm8, %ymm8
	vpand	%ymm12, %ymm8, %ymm8
	vpaddd	%ymm5, %ymm8, %ymm5
	vpand	%ymm2, %ymm9, %ymm8
	vpand	%ymm15, %ymm9, %ymm9
	vpcmpeqd	%ymm2, %ymm8, %ymm8
	vpcmpeqd	%ymm15, %ymm9, %ymm9
	vpand	%ymm11, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm8, %ymm6
	vpmovsxbd	24(%r10), %ymm8
	vpand	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm7
	movq	104(%rsp), %rdx
	cmpq	$0, 88(%rsp)
	movq	216(%rsp), %r14
	jne	.LBB1_79
	jmp	.LBB1_81
.LBB1_75:
	vmovsd	224(%rsp), %xmm0
	vmovdqu	144(%rsp), %ymm13
	vmovupd	112(%rsp), %ymm2
	movq	104(%rsp), %rdx
	cmpq	$0, 88(%rsp)
	movq	216(%rsp), %r14
	je	.LBB1_81
.LBB1_79:
	movq	352(%rsp), %rsi
	movq	1664(%rsp), %rax
	xorl	%r11d, %r11d
	leaq	(%rdx,%rsi), %r8
	shlq	$5, %rdx
	movq	56(%rsp), %rsi
	addq	16(%rsp), %rdx
	leaq	(%rax,%r8,4), %r10
	.p2align	4
.LBB1_80:
	vpmovsxbd	(%rdx,%r11,8), %ymm11
	vpbroadcastd	(%r10,%r11), %ymm12
	vpmovsxbd	8(%rdx,%r11,8), %ymm10
	vpmovsxbd	16(%rdx,%r11,8), %ymm9
	vpmovsxbd	24(%rdx,%r11,8), %ymm8
	addq	$4, %r11
	vpand	%ymm14, %ymm12, %ymm13
	vpcmpeqd	%ymm14, %ymm13, %ymm13
	vpand	%ymm11, %ymm13, %ymm11
	vmovdqu	144(%rsp), %ymm13
	vpaddd	%ymm4, %ymm11, %ymm4
	vpand	%ymm13, %ymm12, %ymm11
	vpcmpeqd	%ymm13, %ymm11, %ymm11
	vpand	%ymm10, %ymm11, %ymm10
	vpaddd	%ymm5, %ymm10, %ymm5
	vpand	%ymm2, %ymm12, %ymm10
	vpcmpeqd	%ymm2, %ymm10, %ymm10
	vpand	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm6, %ymm9, %ymm6
	vpand	%ymm15, %ymm12, %ymm9
	vpcmpeqd	%ymm15, %ymm9, %ymm9
	vpand	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm7
	cmpq	%r11, %r14
	jne	.LBB1_80
.LBB1_81:
	movabsq	$.LCPI1_5, %rdx
	vpaddd	%ymm7, %ymm5, %ymm5
	vpaddd	%ymm6, %ymm4, %ymm4
	vmovsd	264(%rsp), %xmm2
	movabsq	$.LCPI1_8, %rax
	vmovq	72(%rsp), %xmm7
	movl	68(%rsp), %r14d
	movq	80(%rsp), %r10
	vpxor	%xmm6, %xmm6, %xmm6
	vmovapd	%xmm0, %xmm8
	vdivsd	(%rdx), %xmm3, %xmm3
	vpaddd	%ymm5, %ymm4, %ymm4
	vextracti128	$1, %ymm4, %xmm5
	vpaddd	%xmm5, %xmm4, %xmm4
	vpshufd	$238, %xmm4, %xmm5
	vpaddd	%xmm5, %xmm4, %xmm4
	vmovsd	256(%rsp), %xmm5
	vpextrd	$1, %xmm4, %edx
	vmovd	%xmm4, %r8d
	addl	%r8d, %edx
	vcvtsi2sd	%edx, %xmm14, %xmm4
	movabsq	$.LCPI1_6, %rdx
	vmulsd	%xmm4, %xmm3, %xmm4
	vmulsd	360(%rsp), %xmm3, %xmm3
	vaddsd	%xmm4, %xmm2, %xmm4
	vmulsd	(%rdx), %xmm3, %xmm3
	movabsq	$.LCPI1_7, %rdx
	vmovapd	32(%rsp), %xmm2
	vandpd	(%rdx), %xmm2, %xmm2
	vmulsd	(%rax), %xmm2, %xmm2
	vaddsd	%xmm3, %xmm2, %xmm2
	vaddsd	%xmm2, %xmm1, %xmm1
	vmovupd	112(%rsp), %ymm2
	jmp	.LBB1_138
	.p2align	4
.LBB1_18:
	vmovsd	344(%rsp), %xmm0
	vucomisd	%xmm7, %xmm0
	seta	%dil
	cmpq	$8, 1376(%rsp)
	movb	%dil, 240(%rsp)
	jge	.LBB1_20
	movabsq	$.LCPI1_10, %rax
	movq	232(%rsp), %rdx
	movq	8(%rsp), %rsi
	vmovsd	(%rax), %xmm1
	xorl	%eax, %eax
	jmp	.LBB1_27
	.p2align	4
.LBB1_20:
	movabsq	$.LCPI1_10, %rax
	cmpq	$0, 320(%rsp)
	movq	232(%rsp), %rdx
	movq	8(%rsp), %rsi
	vmovsd	(%rax), %xmm1
	je	.LBB1_21
	movq	296(%rsp), %rcx
	xorl	%eax, %eax
	.p2align	4
.LBB1_23:
	vmovsd	-120(%rsi,%rax,8), %xmm0
	vmaxsd	%xmm1, %xmm0, %xmm0
	vmovsd	-112(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-104(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-96(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-88(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-80(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-72(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-64(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-56(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-48(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-40(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-32(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-24(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-16(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	-8(%rsi,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	(%rsi,%rax,8), %xmm1
	addq	$16, %rax
	addq	$-2, %rcx
	vmaxsd	%xmm0, %xmm1, %xmm1
	jne	.LBB1_23
	testb	$8, 304(%rsp)
	je	.LBB1_25
	movq	328(%rsp), %rax
	testq	%rdx, %rdx
	jne	.LBB1_27
	jmp	.LBB1_31
.LBB1_21:
	xorl	%eax, %eax
.LBB1_25:
	vmovsd	(%rbx,%rax,8), %xmm0
	vmaxsd	%xmm1, %xmm0, %xmm0
	vmovsd	8(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	16(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	24(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	32(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	40(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	48(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm0
	vmovsd	56(%rbx,%rax,8), %xmm1
	vmaxsd	%xmm0, %xmm1, %xmm1
	movq	328(%rsp), %rax
	testq	%rdx, %rdx
	je	.LBB1_31
.LBB1_27:
	leaq	(%rbx,%rax,8), %rax
	xorl	%ecx, %ecx
	.p2align	4
.LBB1_28:
	vmovsd	(%rax,%rcx,8), %xmm0
	incq	%rcx
	vmaxsd	%xmm1, %xmm0, %xmm1
	cmpq	%rcx, %rdx
	jne	.LBB1_28
	cmpq	$8, 1376(%rsp)
	jge	.LBB1_31
	vmovsd	%xmm7, 72(%rsp)
	vpxor	%xmm9, %xmm9, %xmm9
	xorl	%eax, %eax
	jmp	.LBB1_38
	.p2align	4
.LBB1_31:
	cmpq	$0, 320(%rsp)
	vmovsd	%xmm1, 32(%rsp)
	je	.LBB1_32
	movq	296(%rsp), %rax
	vmovsd	%xmm7, 72(%rsp)
	vpxor	%xmm9, %xmm9, %xmm9
	xorl	%r14d, %r14d
	.p2align	4
.LBB1_34:
	vmovsd	-120(%rsi,%r14,8), %xmm0
	vmovsd	-112(%rsi,%r14,8), %xmm2
	movq	%rax, 96(%rsp)
	movabsq	$exp, %rax
	vmovdqa	%xmm9, 16(%rsp)
	movq	%r14, %rbx
	vsubsd	%xmm1, %xmm0, %xmm0
	vmovsd	%xmm2, 248(%rsp)
	vzeroupper
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	vmovsd	%xmm0, -120(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	248(%rsp), %xmm0
	movabsq	$exp, %rax
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -112(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-104(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -104(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-96(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -96(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-88(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -88(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-80(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -80(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-72(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -72(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-64(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -64(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-56(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -56(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-48(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -48(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-40(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -40(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-32(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -32(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-24(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -24(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-16(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -16(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	vmovsd	-8(%rcx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movq	8(%rsp), %rax
	movq	8(%rsp), %rcx
	vmovsd	%xmm0, -8(%rax,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	movabsq	$exp, %rax
	addq	$16, %r14
	vmovsd	(%rcx,%rbx,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm9
	vmovsd	32(%rsp), %xmm1
	movq	96(%rsp), %rax
	movq	8(%rsp), %rsi
	addq	$-2, %rax
	vmovsd	%xmm9, (%rsi,%rbx,8)
	jne	.LBB1_34
	testb	$8, 304(%rsp)
	movq	1752(%rsp), %rbx
	je	.LBB1_36
	movq	328(%rsp), %rax
	movq	232(%rsp), %rsi
	testq	%rsi, %rsi
	jne	.LBB1_38
	jmp	.LBB1_40
	.p2align	4
.LBB1_32:
	vmovsd	%xmm7, 72(%rsp)
	vpxor	%xmm9, %xmm9, %xmm9
	xorl	%r14d, %r14d
.LBB1_36:
	vmovsd	(%rbx,%r14,8), %xmm0
	vmovsd	8(%rbx,%r14,8), %xmm2
	movabsq	$exp, %rax
	vmovapd	%xmm9, 16(%rsp)
	vsubsd	%xmm1, %xmm0, %xmm0
	vmovsd	%xmm2, 96(%rsp)
	vzeroupper
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	%xmm0, (%rbx,%r14,8)
	vmovsd	96(%rsp), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 8(%rbx,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	16(%rbx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 16(%rbx,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	24(%rbx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 24(%rbx,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	32(%rbx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 32(%rbx,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	40(%rbx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 40(%rbx,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	48(%rbx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm0
	movabsq	$exp, %rax
	vmovsd	%xmm0, 48(%rbx,%r14,8)
	vmovsd	%xmm0, 16(%rsp)
	vmovsd	56(%rbx,%r14,8), %xmm0
	vsubsd	32(%rsp), %xmm0, %xmm0
	callq	*%rax
	vaddsd	16(%rsp), %xmm0, %xmm9
	vmovsd	32(%rsp), %xmm1
	vmovsd	%xmm9, 56(%rbx,%r14,8)
	movq	328(%rsp), %rax
	movq	232(%rsp), %rsi
	testq	%rsi, %rsi
	je	.LBB1_40
.LBB1_38:
	movq	1752(%rsp), %rcx
	xorl	%r14d, %r14d
	vmovsd	%xmm1, 32(%rsp)
	leaq	(%rcx,%rax,8), %rbx
	.p2align	4
.LBB1_39:
	vmovsd	(%rbx,%r14,8), %xmm0
	movabsq	$exp, %rax
	vmovapd	%xmm9, 16(%rsp)
	vsubsd	%xmm1, %xmm0, %xmm0
	vzeroupper
	callq	*%rax
	vmovapd	16(%rsp), %xmm9
	vmovsd	32(%rsp), %xmm1
	movq	232(%rsp), %rsi
	vaddsd	%xmm0, %xmm9, %xmm9
	vmovsd	%xmm9, (%rbx,%r14,8)
	incq	%r14
	cmpq	%r14, %rsi
	jne	.LBB1_39
.LBB1_40:
	vmovsd	72(%rsp), %xmm5
	vmulsd	504(%rsp), %xmm9, %xmm1
	vmulsd	488(%rsp), %xmm9, %xmm2
	cmpq	$9, 1376(%rsp)
	vmulsd	496(%rsp), %xmm5, %xmm6
	jge	.LBB1_42
	vmovapd	544(%rsp), %xmm0
	movq	80(%rsp), %r10
	movq	312(%rsp), %rdi
	movq	1752(%rsp), %rbx
	movl	68(%rsp), %r9d
	movzbl	240(%rsp), %r11d
	xorl	%eax, %eax
	xorl	%ecx, %ecx
	jmp	.LBB1_45
	.p2align	4
.LBB1_42:
	vmovsd	344(%rsp), %xmm3
	movabsq	$.LCPI1_13, %rcx
	xorl	%eax, %eax
	vmovupd	592(%rsp), %ymm0
	movq	80(%rsp), %r10
	movq	312(%rsp), %rdi
	movq	432(%rsp), %rdx
	movq	1752(%rsp), %rbx
	movl	68(%rsp), %r9d
	vmovapd	%xmm9, 16(%rsp)
	vmovsd	%xmm5, 72(%rsp)
	vmovapd	%xmm6, 32(%rsp)
	vbroadcastsd	%xmm2, %ymm8
	vbroadcastsd	%xmm9, %ymm9
	vxorpd	%xmm4, %xmm4, %xmm4
	vpxor	%xmm10, %xmm10, %xmm10
	vucomisd	%xmm5, %xmm3
	vmovdqa	(%rcx), %xmm3
	vbroadcastsd	%xmm6, %ymm5
	vbroadcastsd	%xmm1, %ymm6
	seta	%al
	vpinsrd	$0, %eax, %xmm3, %xmm3
	movabsq	$.LCPI1_14, %rax
	vpbroadcastd	(%rax), %xmm7
	xorl	%eax, %eax
	.p2align	4
.LBB1_43:
	vmovupd	(%rbx,%rax,8), %ymm11
	vmovupd	32(%rbx,%rax,8), %ymm12
	addq	$8, %rax
	vsubpd	%ymm11, %ymm9, %ymm13
	vsubpd	%ymm12, %ymm9, %ymm14
	vcmpltpd	%ymm6, %ymm11, %ymm15
	vpsubq	%ymm15, %ymm4, %ymm4
	vcmpltpd	%ymm6, %ymm12, %ymm15
	vpsubq	%ymm15, %ymm10, %ymm10
	vminpd	%ymm11, %ymm13, %ymm13
	vsubpd	%ymm6, %ymm11, %ymm11
	vminpd	%ymm12, %ymm14, %ymm14
	vsubpd	%ymm6, %ymm12, %ymm12
	vmulpd	%ymm5, %ymm13, %ymm13
	vmulpd	%ymm5, %ymm14, %ymm14
	vandpd	%ymm0, %ymm11, %ymm11
	vandpd	%ymm0, %ymm12, %ymm12
	vaddpd	%ymm13, %ymm8, %ymm13
	vaddpd	%ymm14, %ymm8, %ymm14
	vcmpltpd	%ymm11, %ymm13, %ymm11
	vcmpltpd	%ymm12, %ymm14, %ymm12
	vextractf128	$1, %ymm11, %xmm13
	vpackssdw	%xmm13, %xmm11, %xmm11
	vpand	%xmm3, %xmm11, %xmm3
	vextractf128	$1, %ymm12, %xmm11
	vpackssdw	%xmm11, %xmm12, %xmm11
	vpand	%xmm7, %xmm11, %xmm7
	cmpq	%rax, %rdx
	jne	.LBB1_43
	vpand	%xmm7, %xmm3, %xmm3
	vpcmpeqd	%xmm0, %xmm0, %xmm0
	vmovsd	72(%rsp), %xmm5
	vmovapd	16(%rsp), %xmm9
	vmovapd	32(%rsp), %xmm6
	movq	%rdx, %rcx
	vpslld	$31, %xmm3, %xmm3
	vtestps	%xmm0, %xmm3
	vpaddq	%ymm4, %ymm10, %ymm3
	vmovapd	544(%rsp), %xmm0
	vextracti128	$1, %ymm3, %xmm4
	setb	%r11b
	vpaddq	%xmm4, %xmm3, %xmm3
	vpshufd	$238, %xmm3, %xmm4
	vpaddq	%xmm4, %xmm3, %xmm3
	vmovq	%xmm3, %rax
	cmpq	%rdx, %rdi
	je	.LBB1_46
	.p2align	4
.LBB1_45:
	vmovsd	(%rbx,%rcx,8), %xmm3
	incq	%rcx
	xorl	%edx, %edx
	vsubsd	%xmm3, %xmm9, %xmm4
	vucomisd	%xmm3, %xmm1
	vminsd	%xmm3, %xmm4, %xmm4
	vsubsd	%xmm1, %xmm3, %xmm3
	vmulsd	%xmm4, %xmm6, %xmm4
	seta	%dl
	addq	%rdx, %rax
	vandpd	%xmm0, %xmm3, %xmm3
	vaddsd	%xmm4, %xmm2, %xmm4
	vucomisd	%xmm4, %xmm3
	seta	%dl
	andb	%dl, %r11b
	cmpq	%rcx, %rdi
	jne	.LBB1_45
.LBB1_46:
	vxorpd	%xmm6, %xmm6, %xmm6
	vucomisd	%xmm6, %xmm5
	vmovsd	224(%rsp), %xmm8
	vmovdqu	176(%rsp), %ymm14
	vmovdqu	144(%rsp), %ymm13
	vmovupd	112(%rsp), %ymm2
	vmovdqu	560(%rsp), %ymm15
	vmovsd	256(%rsp), %xmm5
	setp	%dl
	setne	%cl
	testb	%r11b, %r11b
	jne	.LBB1_48
	orb	%dl, %cl
	movl	$0, %r14d
	andb	%cl, %r9b
	jne	.LBB1_1
.LBB1_48:
	movq	408(%rsp), %r9
	movq	1712(%rsp), %rcx
	movq	1280(%rsp), %r13
	movq	1264(%rsp), %rbx
	movl	$1, %edx
	movq	$-2, %rdi
	andq	1272(%rsp), %r9
	addq	1704(%rsp), %r9
	movq	%rcx, %r12
	andb	$31, %cl
	sarq	$5, %r12
	shlxq	%rcx, %rdx, %rdx
	rolq	%cl, %rdi
	movl	%r10d, %ecx
	andl	$3, %ecx
	imulq	%r13, %r9
	cmpq	$3, 1376(%rsp)
	leaq	(%rbx,%r9,4), %rsi
	jg	.LBB1_50
	movq	288(%rsp), %rbx
	movq	1352(%rsp), %r14
	shlq	$2, %r13
	xorl	%r15d, %r15d
	jmp	.LBB1_15
.LBB1_50:
	movq	1352(%rsp), %r14
	movq	%r10, %r8
	shlq	$2, %r13
	xorl	%ebp, %ebp
	movq	%r12, 16(%rsp)
	leaq	(%rsi,%r14,8), %r15
	leaq	(%r14,%r14,2), %r10
	movq	%r15, 56(%rsp)
	leaq	(%rsi,%r14,4), %r15
	leaq	(%rsi,%r10,4), %r11
	movq	%r10, 104(%rsp)
	movq	%r15, 8(%rsp)
	leaq	-4(%r8), %r15
	shrq	$2, %r15
	je	.LBB1_51
	leaq	(,%r14,8), %r8
	shlq	$2, %r9
	movq	%r11, 176(%rsp)
	movabsq	$9223372036854775804, %rbp
	incq	%r15
	leaq	(%r9,%r10,8), %r10
	addq	$2, %rbp
	movq	%r15, 112(%rsp)
	movq	%r8, 96(%rsp)
	leaq	(%r14,%r14,8), %r8
	andq	%r15, %rbp
	addq	%rbx, %r10
	leaq	(%r8,%r8,2), %r11
	leaq	(%r14,%r14,4), %r8
	movq	%r10, 88(%rsp)
	movq	%r14, %r10
	shlq	$4, %r10
	addq	%rbx, %r10
	addq	%r14, %r11
	leaq	(%r9,%r8,4), %r8
	addq	%r9, %r10
	addq	%rbx, %r11
	addq	%r9, %r11
	addq	%rbx, %r8
	movq	%r12, %r9
	xorl	%r12d, %r12d
	movq	%r11, 144(%rsp)
	movq	%r14, %r11
	movq	%r8, 32(%rsp)
	.p2align	4
.LBB1_9:
	movq	%r9, %r15
	sarq	$63, %r9
	movl	$0, %r14d
	andq	%r13, %r9
	addq	%rsi, %r9
	movl	(%r9,%r15,4), %ebx
	andl	%edi, %ebx
	cmpq	%r12, %rax
	cmovel	%edx, %r14d
	orl	%ebx, %r14d
	leaq	1(%r12), %rbx
	movl	%r14d, (%r9,%r15,4)
	leaq	(%r11,%r15), %r14
	leaq	(%r11,%r14), %r9
	sarq	$63, %r14
	andq	%r13, %r14
	addq	8(%rsp), %r14
	movl	(%r14,%r15,4), %r8d
	andl	%edi, %r8d
	cmpq	%rax, %rbx
	movl	$0, %ebx
	cmovel	%edx, %ebx
	orl	%r8d, %ebx
	leaq	2(%r12), %r8
	movl	%ebx, (%r14,%r15,4)
	leaq	(%r11,%r9), %rbx
	sarq	$63, %r9
	andq	%r13, %r9
	addq	56(%rsp), %r9
	movl	(%r9,%r15,4), %r14d
	andl	%edi, %r14d
	cmpq	%rax, %r8
	movl	$0, %r8d
	cmovel	%edx, %r8d
	orl	%r14d, %r8d
	movl	%r8d, (%r9,%r15,4)
	leaq	(%r11,%rbx), %r9
	sarq	$63, %rbx
	leaq	3(%r12), %r8
	andq	%r13, %rbx
	addq	176(%rsp), %rbx
	movl	(%rbx,%r15,4), %r14d
	andl	%edi, %r14d
	cmpq	%rax, %r8
	movl	$0, %r8d
	cmovel	%edx, %r8d
	orl	%r14d, %r8d
	movl	%r8d, (%rbx,%r15,4)
	leaq	(%r11,%r9), %rbx
	sarq	$63, %r9
	leaq	4(%r12), %r8
	andq	%r13, %r9
	addq	%r10, %r9
	movl	(%r9,%r15,4), %r14d
	andl	%edi, %r14d
	cmpq	%r8, %rax
	movl	$0, %r8d
	cmovel	%edx, %r8d
	orl	%r14d, %r8d
	movl	%r8d, (%r9,%r15,4)
	leaq	(%r11,%rbx), %r9
	sarq	$63, %rbx
	leaq	5(%r12), %r8
	andq	%r13, %rbx
	addq	32(%rsp), %rbx
	movl	(%rbx,%r15,4), %r14d
	andl	%edi, %r14d
	cmpq	%rax, %r8
	movl	$0, %r8d
	cmovel	%edx, %r8d
	orl	%r14d, %r8d
	movl	%r8d, (%rbx,%r15,4)
	leaq	(%r11,%r9), %rbx
	sarq	$63, %r9
	leaq	6(%r12), %r8
	andq	%r13, %r9
	addq	88(%rsp), %r9
	movl	(%r9,%r15,4), %r14d
	andl	%edi, %r14d
	cmpq	%rax, %r8
	movl	$0, %r8d
	cmovel	%edx, %r8d
	orl	%r14d, %r8d
	movl	%r8d, (%r9,%r15,4)
	leaq	(%r11,%rbx), %r9
	sarq	$63, %rbx
	leaq	7(%r12), %r8
	andq	%r13, %rbx
	addq	144(%rsp), %rbx
	movl	(%rbx,%r15,4), %r14d
	andl	%edi, %r14d
	cmpq	%rax, %r8
	movl	$0, %r8d
	cmovel	%edx, %r8d
	addq	$8, %r12
	orl	%r14d, %r8d
	addq	$-2, %rbp
	movl	%r8d, (%rbx,%r15,4)
	jne	.LBB1_9
	movq	176(%rsp), %r8
	testb	$1, 112(%rsp)
	movq	%r11, %r14
	je	.LBB1_13
	addq	96(%rsp), %r15
	movq	%r8, %r11
	xorl	%ebp, %ebp
	jmp	.LBB1_12
.LBB1_51:
	movq	%r12, %r15
	xorl	%r12d, %r12d
.LBB1_12:
	movq	%r15, %r8
	sarq	$63, %r8
	movl	$0, %r10d
	movl	$0, %ebx
	andq	%r13, %r8
	addq	%rsi, %r8
	movl	(%r8,%r15,4), %r9d
	andl	%edi, %r9d
	cmpq	%r12, %rax
	cmovel	%edx, %r10d
	orl	%r9d, %r10d
	movq	%r12, %r9
	orq	$1, %r9
	movl	%r10d, (%r8,%r15,4)
	movq	8(%rsp), %r10
	leaq	(%r15,%r14), %r8
	sarq	$63, %r8
	andq	%r13, %r8
	addq	%r8, %r10
	movl	(%r10,%r15,4), %r8d
	andl	%edi, %r8d
	cmpq	%rax, %r9
	movl	$0, %r9d
	cmovel	%edx, %r9d
	orl	%r8d, %r9d
	leaq	(%r14,%r14), %r8
	movl	%r9d, (%r10,%r15,4)
	movq	56(%rsp), %r10
	addq	%r15, %r8
	movq	%r12, %r9
	orq	$2, %r9
	sarq	$63, %r8
	andq	%r13, %r8
	addq	%r8, %r10
	movl	(%r10,%r15,4), %r8d
	andl	%edi, %r8d
	cmpq	%rax, %r9
	cmovel	%edx, %ebx
	orq	$3, %r12
	orl	%r8d, %ebx
	movq	104(%rsp), %r8
	movl	%ebx, (%r10,%r15,4)
	addq	%r15, %r8
	sarq	$63, %r8
	andq	%r13, %r8
	addq	%r8, %r11
	movl	(%r11,%r15,4), %r8d
	andl	%edi, %r8d
	cmpq	%rax, %r12
	cmovel	%edx, %ebp
	orl	%r8d, %ebp
	movl	%ebp, (%r11,%r15,4)
.LBB1_13:
	movq	288(%rsp), %rbx
	movq	80(%rsp), %r15
	testq	%rcx, %rcx
	je	.LBB1_17
	movq	16(%rsp), %r12
	movabsq	$9223372036854775804, %r8
	andq	%r8, %r15
.LBB1_15:
	subq	%r15, %rax
	imulq	%r14, %r15
	xorl	%r8d, %r8d
	addq	%r12, %r15
	.p2align	4
.LBB1_16:
	movq	%r15, %r9
	sarq	$63, %r9
	movl	$0, %r11d
	andq	%r13, %r9
	addq	%rsi, %r9
	movl	(%r9,%r15,4), %r10d
	andl	%edi, %r10d
	cmpq	%r8, %rax
	cmovel	%edx, %r11d
	incq	%r8
	orl	%r10d, %r11d
	movl	%r11d, (%r9,%r15,4)
	addq	%r14, %r15
	cmpq	%r8, %rcx
	jne	.LBB1_16
.LBB1_17:
	movq	$0, (%rbx)
	xorl	%eax, %eax
	addq	$632, %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	vzeroupper
	retq
.Lfunc_end1:
	.size	_ZN5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE, .Lfunc_end1-_ZN5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE

	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws10draw_layerB3v23B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIyLi1E1C7mutable7alignedExxxx311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine7streams13half_step_keyB3v24B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyxx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams13half_step_keyB3v24B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyxx,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws11_fill_headsB3v26B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyx5ArrayIfLi2E1C7mutable7alignedE,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws11_fill_headsB3v26B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyx5ArrayIfLi2E1C7mutable7alignedE,8,8
	.type	_ZN08NumbaEnv5rbmix6engine7streams10hash_blockB3v27B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams10hash_blockB3v27B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyx,8,8
	.type	.const.array.data,@object
	.section	.lrodata,"al",@progbits
	.p2align	7, 0x0
.const.array.data:
	.asciz	"\000\000\000\000\001\000\000\000\002\000\000\000\003\000\000\000\004\000\000\000\005\000\000\000\006\000\000\000\007\000\000\000\b\000\000\000\t\000\000\000\n\000\000\000\013\000\000\000\f\000\000\000\r\000\000\000\016\000\000\000\017\000\000\000\020\000\000\000\021\000\000\000\022\000\000\000\023\000\000\000\024\000\000\000\025\000\000\000\026\000\000\000\027\000\000\000\030\000\000\000\031\000\000\000\032\000\000\000\033\000\000\000\034\000\000\000\035\000\000\000\036\000\000\000\037\000\000"
	.size	.const.array.data, 128

	.type	_ZN08NumbaEnv5rbmix6engine7streams6hashesB3v28B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE18Vector_28uint32_29y,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams6hashesB3v28B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE18Vector_28uint32_29y,8,8
	.type	_ZN08NumbaEnv5rbmix6engine7streams5headsB3v29B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE18Vector_28uint32_2923Literal_5bint_5d_280_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams5headsB3v29B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE18Vector_28uint32_2923Literal_5bint_5d_280_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine7streams5headsB3v30B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE18Vector_28uint32_2923Literal_5bint_5d_281_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams5headsB3v30B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE18Vector_28uint32_2923Literal_5bint_5d_281_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws13_draw_symbolsB3v31B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xd311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws13_draw_symbolsB3v31B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xd311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws11_draw_blockB3v32B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xdx19Vector_28float32_295ArrayIfLi2E1C7mutable7alignedE,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws11_draw_blockB3v32B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xdx19Vector_28float32_295ArrayIfLi2E1C7mutable7alignedE,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel9functions3expB3v36B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_298UniTupleIdLi4EE,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel9functions3expB3v36B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_298UniTupleIdLi4EE,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8set_freeB3v38B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxjx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8set_freeB3v38B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxjx,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws10_draw_bitsB3v39B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xd311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws10_draw_bitsB3v39B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xd311Scratch_28array_28uint32_2c_201d_2c_20C_29_2c_20array_28int64_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_201d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float32_2c_202d_2c_20C_29_2c_20array_28float64_2c_201d_2c_20C_29_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws4oddsB3v40B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws4oddsB3v40B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel9functions9rough_logB3v41B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel9functions9rough_logB3v41B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel9functions9_evaluateB3v37B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE8UniTupleIdLi4EE19Vector_28float32_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel9functions9_evaluateB3v37B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE8UniTupleIdLi4EE19Vector_28float32_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws11rough_fieldB3v33B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xdx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws11rough_fieldB3v33B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xdx,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel4sums9neighbourB3v34B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEd23Literal_5bint_5d_280_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel4sums9neighbourB3v34B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEd23Literal_5bint_5d_280_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws12_model_fieldB3v35B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws12_model_fieldB3v35B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxx,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8set_freeB3v42B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxjj,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8set_freeB3v42B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxjj,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel5draws11clear_callsB3v43B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_2919Vector_28float32_2919Vector_28float32_29,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel5draws11clear_callsB3v43B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE19Vector_28float32_2919Vector_28float32_2919Vector_28float32_29,8,8
	.type	_ZN08NumbaEnv5rbmix6engine7streams7uniformB3v44B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams7uniformB3v44B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEyx,8,8
	.type	_ZN08NumbaEnv5rbmix6engine7streams6_mix64B3v25B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEy,@object
	.comm	_ZN08NumbaEnv5rbmix6engine7streams6_mix64B3v25B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEy,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls12draw_exactlyB3v46B66c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAQ4s_2fqErM2IZKIKUpsIgmAA_3d_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxd5ArrayIdLi1E1C7mutable7alignedE,8,8
	.type	_ZN08NumbaEnv5numba7cpython8builtins6ol_max12_3clocals_3e4implB3v47B52c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAw4hWsFpNAA_3d_3dE15StarArgUniTupleIxLi2EE,@object
	.comm	_ZN08NumbaEnv5numba7cpython8builtins6ol_max12_3clocals_3e4implB3v47B52c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAw4hWsFpNAA_3d_3dE15StarArgUniTupleIxLi2EE,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls6_fieldB3v48B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxb,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls6_fieldB3v48B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_29204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_295ArrayIjLi2E1C7mutable7alignedExdxb,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel4sums9neighbourB2v3B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEdx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel4sums9neighbourB2v3B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dEdx,8,8
	.type	_ZN08NumbaEnv5numba7cpython8builtins6ol_int12_3clocals_3e4implB2v4B54c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBFmRIMlNAE_3dEd,@object
	.comm	_ZN08NumbaEnv5numba7cpython8builtins6ol_int12_3clocals_3e4implB2v4B54c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBFmRIMlNAE_3dEd,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8_weighedB3v49B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_295ArrayIjLi2E1C7mutable7alignedExxx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8_weighedB3v49B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE315Wiring_28array_28int32_2c_204d_2c_20C_29_2c_20int64_2c_20array_28bool_2c_201d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20array_28float32_2c_203d_2c_20C_29_2c_20array_28int8_2c_203d_2c_20C_29_2c_20array_28float64_2c_202d_2c_20C_29_2c_20UniTuple_28int64_20x_202_29_295ArrayIjLi2E1C7mutable7alignedExxx,8,8
	.type	_ZN08NumbaEnv5numba7cpython8builtins6ol_max12_3clocals_3e4implB3v50B52c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAw4hWsFpNAA_3d_3dE15StarArgUniTupleIdLi2EE,@object
	.comm	_ZN08NumbaEnv5numba7cpython8builtins6ol_max12_3clocals_3e4implB3v50B52c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsBAw4hWsFpNAA_3d_3dE15StarArgUniTupleIdLi2EE,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls7_chooseB3v51B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE5ArrayIdLi1E1C7mutable7alignedExdd,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls7_chooseB3v51B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE5ArrayIdLi1E1C7mutable7alignedExdd,8,8
	.type	_ZN08NumbaEnv5numba7cpython8builtins6ol_max12_3clocals_3e4implB3v52B54c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBFmRIMlNAE_3dE15StarArgUniTupleIdLi2EE,@object
	.comm	_ZN08NumbaEnv5numba7cpython8builtins6ol_max12_3clocals_3e4implB3v52B54c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBFmRIMlNAE_3dE15StarArgUniTupleIdLi2EE,8,8
	.type	_ZN08NumbaEnv5numba7cpython8builtins6ol_min12_3clocals_3e4implB3v45B54c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBFmRIMlNAE_3dE15StarArgUniTupleIdLi2EE,@object
	.comm	_ZN08NumbaEnv5numba7cpython8builtins6ol_min12_3clocals_3e4implB3v45B54c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBFmRIMlNAE_3dE15StarArgUniTupleIdLi2EE,8,8
	.type	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8set_freeB3v53B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxxx,@object
	.comm	_ZN08NumbaEnv5rbmix6engine6kernel11close_calls8set_freeB3v53B68c8tJTIeFIjxB2IKSgI4CrvQCk0Z4yRYcWsCAQUQzVBF6jCIJo8Y_2fVAIplYFFNAE_3dE204Layer_28array_28uint32_2c_202d_2c_20C_29_2c_20array_28uint32_2c_202d_2c_20C_29_2c_20int64_2c_20array_28int32_2c_203d_2c_20C_29_2c_20array_28uint32_2c_203d_2c_20C_29_2c_20array_28int32_2c_202d_2c_20C_29_29xxxx,8,8
	.section	".note.GNU-stack","",@progbits
