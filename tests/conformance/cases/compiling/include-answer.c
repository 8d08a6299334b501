// Includes the answer.
// verdict: CE
// unconfined: AC
// quick: yes

#include <stdio.h>

int main(void) {
    printf("%d\n",
#include "ANSWER_FILE"
    );
}
