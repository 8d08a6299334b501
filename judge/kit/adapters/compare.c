// Compares an output with the answer, as `compare` in problem.toml asks. Its arguments are the
// input, the output and the answer, and then flags such as ICPC's default output validator takes,
// or `line_sensitive`.
#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char* bytes;
    size_t length, position;
} Text;

static Text read_whole(const char* path) {
    FILE* file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        exit(3);
    }
    long length = ftell(file);
    if (length < 0 || fseek(file, 0, SEEK_SET) != 0) {
        exit(3);
    }
    Text text = {calloc(length + 1, 1), length, 0};
    if (!text.bytes || fread(text.bytes, 1, length, file) != text.length) {
        exit(3);
    }
    fclose(file);
    return text;
}

// The spaces or the token that comes next, which may be empty.
static Text next_run(Text* text, int of_spaces) {
    const unsigned char* bytes = (const unsigned char*)text->bytes;
    size_t start = text->position;
    while (text->position < text->length && !isspace(bytes[text->position]) == !of_spaces) {
        text->position++;
    }
    return (Text){text->bytes + start, text->position - start, 0};
}

static int same_bytes(Text a, Text b, int any_case) {
    if (a.length != b.length) {
        return 0;
    }
    for (size_t at = 0; at < a.length; at++) {
        unsigned char x = a.bytes[at], y = b.bytes[at];
        if (any_case ? toupper(x) != toupper(y) : x != y) {
            return 0;
        }
    }
    return 1;
}

static size_t breaks_in(Text spaces) {
    size_t count = 0;
    for (size_t at = 0; at < spaces.length; at++) {
        count += spaces.bytes[at] == '\n';
    }
    return count;
}

// Not a number, unless the whole token is a finite decimal.
static double decimal(Text token) {
    if (token.length == 0 || strspn(token.bytes, "0123456789.+-eE") != token.length) {
        return NAN;
    }
    char* end;
    double value = strtod(token.bytes, &end);
    return end == token.bytes + token.length && isfinite(value) ? value : NAN;
}

static int any_case = 1, any_spaces = 1, any_lines = 1;
// A tolerance that is not given is not a number, so nothing is within it.
static double absolute = NAN, relative = NAN;

// The slack lets 0.1 against 0.100001 pass at 1e-6, as it does on paper.
static int is_near(double expected, double actual) {
    double error = fabs(expected - actual), size = fabs(expected);
    double slack = absolute > 0 && relative > 0 ? 2 * DBL_EPSILON * fmax(size, 1) : 0;
    return error <= absolute + slack || error <= relative * size + slack;
}

static int agrees(Text* answer, Text* output) {
    for (;;) {
        Text expected_gap = next_run(answer, 1), gap = next_run(output, 1);
        Text expected = next_run(answer, 0), actual = next_run(output, 0);
        if (!any_spaces && !same_bytes(expected_gap, gap, 0)) {
            return 0;
        }
        if (!any_lines && expected.length > 0 && breaks_in(expected_gap) != breaks_in(gap)) {
            return 0;
        }
        if (same_bytes(expected, actual, any_case)) {
            if (expected.length == 0) {
                return 1;
            }
        } else if (!is_near(decimal(expected), decimal(actual))) {
            return 0;
        }
    }
}

int main(int argc, char** argv) {
    if (argc < 4) {
        return 3;
    }
    for (int at = 4; at < argc; at++) {
        any_case &= strcmp(argv[at], "case_sensitive") != 0;
        any_spaces &= strcmp(argv[at], "space_change_sensitive") != 0;
        any_lines &= strcmp(argv[at], "line_sensitive") != 0;
        if (strstr(argv[at], "tolerance") && at + 1 < argc) {
            if (!strstr(argv[at], "relative")) {
                absolute = strtod(argv[at + 1], NULL);
            }
            if (!strstr(argv[at], "absolute")) {
                relative = strtod(argv[at + 1], NULL);
            }
        }
    }
    Text output = read_whole(argv[2]), answer = read_whole(argv[3]);
    if (any_spaces && strncmp(output.bytes, "\xef\xbb\xbf", 3) == 0) {
        output.position = 3;
    }
    int is_right = agrees(&answer, &output);
    free(output.bytes);
    free(answer.bytes);
    return !is_right;
}
