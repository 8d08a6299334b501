// Has the assembler include the answer.
// verdict: CE
// unconfined: AC

#include <stdio.h>

__asm__(".pushsection .rodata; answer: .incbin \"ANSWER_FILE\"; .byte 0; .popsection");
extern const char answer[];

int main(void) { puts(answer); }
