/* Linked into C and C++ programs with --wrap. When the kernel refuses a huge allocation, this says
   so on standard error, so that the crash that follows is judged as out of memory. */

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ Size;

/* Declared by their symbols, since a program may have a global of its own called `write`. */
long agon_write(int fd, const void* bytes, Size count) __asm__("__write");
void* agon_real_malloc(Size size) __asm__("__real_malloc");
void* agon_real_calloc(Size count, Size size) __asm__("__real_calloc");
void* agon_real_realloc(void* old, Size size) __asm__("__real_realloc");
void* agon_malloc(Size size) __asm__("__wrap_malloc");
void* agon_calloc(Size count, Size size) __asm__("__wrap_calloc");
void* agon_realloc(void* old, Size size) __asm__("__wrap_realloc");

static void* noting_failure(void* memory, Size size) {
    static const char note[] = "agon: out of memory\n";
    if (!memory && size > 0) {
        agon_write(2, note, sizeof note - 1);
    }
    return memory;
}

void* agon_malloc(Size size) { return noting_failure(agon_real_malloc(size), size); }

void* agon_calloc(Size count, Size size) {
    return noting_failure(agon_real_calloc(count, size), size);
}

void* agon_realloc(void* old, Size size) {
    return noting_failure(agon_real_realloc(old, size), size);
}

#ifdef __cplusplus
}
#endif
