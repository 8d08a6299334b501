#ifndef NIM_PRODUCT_H
#define NIM_PRODUCT_H

unsigned long long nim_product(unsigned long long a, unsigned long long b);

#endif
