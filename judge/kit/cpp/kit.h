// The kit: what generators, validators, checkers and interactors in C++ share.
//
// It is the twin of the Rust kit, and a seed gives the same values in both. Ranges include both
// ends. It includes only light headers, because it is compiled anew with every program.
#pragma once

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace kit {

using Int = long long;
using Edge = std::pair<Int, Int>;

// Picks the text in the student's language.
inline std::string tr(const std::string& english, const std::string& greek) {
    const char* lang = std::getenv("AGON_LANG");
    return lang != nullptr && std::string(lang) == "el" ? greek : english;
}

namespace detail {

using Bits = unsigned long long;

[[noreturn]] inline void quit(int code, const std::string& reason) {
    std::fwrite(reason.data(), 1, reason.size(), stderr);
    std::fputc('\n', stderr);
    std::exit(code);
}

} // namespace detail

[[noreturn]] inline void accept() { std::exit(0); }

// A wrong answer, with the reason that the student reads.
[[noreturn]] inline void reject(const std::string& reason) { detail::quit(1, reason); }

// Gives `share`, from 0 to 1, of the test's worth.
[[noreturn]] inline void partial(double share, const std::string& reason) {
    std::fprintf(stderr, "points %.17g ", share);
    detail::quit(7, reason);
}

// A fault of the problem, never of the student.
[[noreturn]] inline void fail(const std::string& reason) { detail::quit(3, reason); }

namespace detail {

inline Int least(Int a, Int b) { return a < b ? a : b; }

inline std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

inline std::vector<std::string> args_from(int first, int argc, char** argv) {
    return {argv + least(first, argc), argv + argc};
}

inline std::string span(Int low, Int high) {
    return std::to_string(low) + ".." + std::to_string(high);
}

// Reads an integer in its one plain spelling: no `+`, no leading zero, no `-0`.
inline bool canonical_int(const std::string& token, Int& value) {
    value = std::strtoll(token.c_str(), nullptr, 10);
    return std::to_string(value) == token;
}

inline std::string excerpt(const std::string& token) {
    size_t cut = 0;
    for (int letters = 0; cut < token.size() && cut < 120; cut++) {
        if ((token[cut] & 0xc0) != 0x80 && letters++ == 30) {
            break;
        }
    }
    return '"' + token.substr(0, cut) + (cut < token.size() ? "…\"" : "\"");
}

// Appends a number or a text, or each item of a pair or a container, with a space after each.
template <class T>
void append(std::string& line, const T& item) {
    if constexpr (std::is_same_v<T, char> || std::is_convertible_v<T, std::string>) {
        (line += item) += ' ';
    } else if constexpr (std::is_arithmetic_v<T>) {
        (line += std::to_string(item)) += ' ';
    } else if constexpr (requires { item.first; }) {
        append(line, item.first);
        append(line, item.second);
    } else {
        for (const auto& inner : item) {
            append(line, inner);
        }
    }
}

template <class... Items>
bool write_line(const Items&... items) {
    std::string line;
    (append(line, items), ...);
    if (!line.empty()) {
        line.pop_back();
    }
    line += '\n';
    return std::fwrite(line.data(), 1, line.size(), stdout) == line.size();
}

// Lets the judge see and choose what a generator draws, so that it can simplify a failing input.
// `AGON_CHOICES` is `record`, or `replay` and the values. Gives the value to use for `random`.
inline Int choose(Int low, Int high, Int random) {
    static char* given = std::getenv("AGON_CHOICES");
    static const bool replays = variable("AGON_CHOICES").rfind("replay", 0) == 0;
    static int draws = 0;
    // A loop that draws until it gets something new would never end on the simplest values.
    if (draws == 4000) {
        fail("too many draws for AGON_CHOICES");
    }
    Int value = random;
    if (replays) {
        const char* start = draws == 0 ? given + sizeof("replay") - 1 : given;
        value = std::strtoll(start, &given, 10);
        if (given == start || value < low || value > high) {
            value = low > 0 ? low : least(high, 0);
        }
    }
    draws++;
    std::fprintf(stderr, "agon-choice %lld %lld %lld\n", low, high, value);
    return value;
}

} // namespace detail

// SplitMix64. Pinned test hashes depend on each method, so methods may be added but never changed.
class Rng {
public:
    static Rng from_seed(detail::Bits seed) { return Rng(seed); }

    // Seeds from the 64-bit FNV-1a hash of `text`.
    static Rng from_text(const std::string& text) {
        detail::Bits hash = 0xcbf29ce484222325;
        for (unsigned char byte : text) {
            hash = (hash ^ byte) * 0x100000001b3;
        }
        return Rng(hash);
    }

    detail::Bits next_u64() {
        detail::Bits mixed = state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    // A uniform value of a non-empty range.
    Int range(Int low, Int high) {
        detail::Bits span = distance(low, high), mask = ones(width(span)), offset = 0;
        do {
            offset = next_u64() & mask;
        } while (offset > span);
        return has_choices ? detail::choose(low, high, Int(low + offset)) : Int(low + offset);
    }

    // A value whose distance from `low` has a uniform number of bits, so that small, middling and
    // huge values are all common.
    Int any_magnitude(Int low, Int high) {
        detail::Bits span = distance(low, high), reach = ones(range(0, width(span)));
        return range(low, reach < span ? Int(low + reach) : high);
    }

    // A uniform value from 0 to `size - 1`.
    Int index(size_t size) { return range(0, Int(size) - 1); }

    // True once in `times`, on average.
    bool one_in(size_t times) { return index(times) == 0; }

    template <class Items>
    typename Items::value_type pick(const Items& items) {
        return items[index(items.size())];
    }

    template <class Items>
    void shuffle(Items& items) {
        shuffle_from(items, 0);
    }

    // `parts` values, each from `low` to `high`, that add up to `total`.
    std::vector<Int> partition(Int total, Int parts, Int low, Int high) {
        if (parts < 0 || __int128(low) * parts > total || __int128(high) * parts < total) {
            fail(std::to_string(parts) + " values in " + detail::span(low, high) +
                 " cannot add up to " + std::to_string(total));
        }
        Int spare = total - low * parts, clipped = total;
        std::vector<Int> cuts = {0, spare}, sizes(parts);
        for (Int cut = 1; cut < parts; cut++) {
            cuts.push_back(range(0, spare));
        }
        std::qsort(cuts.data(), cuts.size(), sizeof(Int), [](const void* a, const void* b) {
            Int left = *static_cast<const Int*>(a), right = *static_cast<const Int*>(b);
            return int(left > right) - int(left < right);
        });
        for (Int part = 0; part < parts; part++) {
            sizes[part] = detail::least(high, low + (cuts[part + 1] - cuts[part]));
            clipped -= sizes[part];
        }
        for (Int& size : sizes) {
            Int added = detail::least(clipped, high - size);
            size += added;
            clipped -= added;
        }
        shuffle(sizes);
        return sizes;
    }

    // A tree on the vertices from 0 to `n - 1` as (parent, child) edges, each parent among the
    // `reach` vertices before its child: a reach of 1 gives a path, and of `n` a shallow tree.
    std::vector<Edge> tree(Int n, Int reach) {
        std::vector<Edge> edges;
        for (Int child = 1; child < n; child++) {
            edges.emplace_back(child - 1 - index(detail::least(child, reach)), child);
        }
        return edges;
    }

    // A connected graph of `m >= n - 1` edges, which may have loops and parallel edges.
    std::vector<Edge> connected_multigraph(Int n, Int m) {
        std::vector<Edge> edges = tree(n, n);
        while (Int(edges.size()) < m) {
            Int from = index(n);
            edges.emplace_back(from, index(n));
        }
        return edges;
    }

    // Hides how a graph was made: renames the vertices from `fixed` up, and shuffles the edges and
    // their two ends.
    void disguise(std::vector<Edge>& edges, Int n, Int fixed) {
        std::vector<Int> names(n);
        for (Int vertex = 0; vertex < n; vertex++) {
            names[vertex] = vertex;
        }
        shuffle_from(names, fixed);
        for (Edge& edge : edges) {
            Int from = names.at(edge.first), to = names.at(edge.second);
            edge = one_in(2) ? Edge(from, to) : Edge(to, from);
        }
        shuffle(edges);
    }

private:
    friend class Generator;

    detail::Bits state;
    bool has_choices = false;

    explicit Rng(detail::Bits seed) : state(seed) {}

    static Int width(detail::Bits value) { return value == 0 ? 0 : 64 - __builtin_clzll(value); }
    static detail::Bits ones(Int count) { return count == 0 ? 0 : ULLONG_MAX >> (64 - count); }

    static detail::Bits distance(Int low, Int high) {
        if (low > high) {
            fail("the range " + detail::span(low, high) + " is empty");
        }
        return detail::Bits(high) - detail::Bits(low);
    }

    template <class Items>
    void shuffle_from(Items& items, Int first) {
        using std::swap;
        for (Int last = Int(items.size()) - 1; last > first; last--) {
            swap(items[last], items[first + range(0, last - first)]);
        }
    }
};

// The bounds of `problem.toml`, as narrowed by the test's subtask. Asking for a name that it lacks
// ends the program.
class Bounds {
public:
    // Reads `AGON_BOUNDS`, which the judge sets to text such as `t=1..100 n=0..5`.
    Bounds() {
        std::string text = detail::variable("AGON_BOUNDS");
        for (size_t start = 0; (start = text.find_first_not_of(' ', start)) != text.npos;) {
            std::string entry = text.substr(start, text.find(' ', start) - start);
            size_t equals = entry.find('='), dots = entry.find("..", equals);
            Int low = 0, high = 0;
            if (dots == entry.npos ||
                !detail::canonical_int(entry.substr(equals + 1, dots - equals - 1), low) ||
                !detail::canonical_int(entry.substr(dots + 2), high)) {
                fail("AGON_BOUNDS is malformed: " + text);
            }
            known.push_back({entry.substr(0, equals), low, high});
            start += entry.size();
        }
    }

    std::pair<Int, Int> range(const std::string& name) const {
        for (const Bound& bound : known) {
            if (bound.name == name) {
                return {bound.low, bound.high};
            }
        }
        fail("problem.toml has no bound named " + name);
    }

    Int min(const std::string& name) const { return range(name).first; }
    Int max(const std::string& name) const { return range(name).second; }

private:
    friend class Validator;
    struct Bound {
        std::string name;
        Int low, high;
    };
    std::vector<Bound> known;
};

// Writes one test input to standard output, which is flushed on destruction.
class Generator {
    std::vector<std::string> args;

public:
    // Seeded from the arguments, the bounds and `AGON_SEED`, so each call gives its own test.
    Rng rng;
    Bounds bounds;

    Generator(int argc, char** argv)
        : args(detail::args_from(1, argc, argv)), rng(Rng::from_text(seed())) {
        rng.has_choices = !detail::variable("AGON_CHOICES").empty();
    }

    ~Generator() {
        // The flush at exit would hide a failure, and a cut test would pass for a whole one.
        require_written(std::fflush(stdout) == 0);
    }

    // The argument at `position`, counted from 0.
    std::string arg(size_t position) const {
        if (position >= args.size()) {
            fail("the generator needs " + std::to_string(position + 1) + " arguments");
        }
        return args[position];
    }

    // Writes numbers, texts, and the items of pairs and containers, with single spaces between
    // them, then a line break.
    template <class... Items>
    void line(const Items&... items) {
        require_written(detail::write_line(items...));
    }

private:
    std::string seed() const {
        std::string text;
        for (size_t position = 0; position < args.size(); position++) {
            text += (position > 0 ? " " : "") + args[position];
        }
        return text + '\n' + detail::variable("AGON_BOUNDS") + '\n' + detail::variable("AGON_SEED");
    }

    static void require_written(bool written) {
        if (!written) {
            fail("cannot write the test");
        }
    }
};

// Reads a test input from standard input, strictly: every space and line break must be asked for.
// The first fault ends the program, naming its line.
class Validator {
public:
    Bounds bounds;

    Validator() { advance(); }

    // A non-empty run of characters up to the next space or line break.
    std::string word() {
        require(next > ' ', "expected a token");
        std::string token;
        for (; next > ' '; advance()) {
            token += char(next);
        }
        return token;
    }

    // An integer within the bound called `name`.
    Int integer(const std::string& name) {
        Int value = int_in(LLONG_MIN, LLONG_MAX, name);
        bound(name, value);
        return value;
    }

    // An integer within a range that depends on the input, such as a vertex below `n`.
    Int int_in(Int low, Int high, const std::string& name) {
        std::string token = word();
        Int value = 0;
        if (!detail::canonical_int(token, value)) {
            invalid("expected an integer for " + name + ", found " + detail::excerpt(token));
        }
        within(low, high, name, value);
        return value;
    }

    // A line that holds one integer.
    Int int_line(const std::string& name) { return ints_line(1, name)[0]; }

    // A line of `count` integers, empty when `count` is 0.
    std::vector<Int> ints_line(Int count, const std::string& name) {
        std::vector<Int> values;
        for (Int index = 0; index < count; index++) {
            if (index > 0) {
                space();
            }
            values.push_back(integer(name));
        }
        newline();
        return values;
    }

    // Holds a computed value, such as a sum or a length, to the bound called `name`.
    void bound(const std::string& name, Int value) {
        auto [low, high] = bounds.range(name);
        within(low, high, name, value);
        for (Bounds::Bound& extremes : seen) {
            if (extremes.name == name) {
                extremes.low = detail::least(extremes.low, value);
                extremes.high = value > extremes.high ? value : extremes.high;
                return;
            }
        }
        seen.push_back({name, value, value});
    }

    void space() { expect(' ', "expected one space"); }

    void newline() {
        expect('\n', "expected the end of the line");
        line++;
    }

    void require(bool holds, const std::string& reason) const {
        if (!holds) {
            invalid(reason);
        }
    }

    // Requires the end of the input, and reports the values seen.
    void finish() const {
        require(next == EOF, "expected the end of the input");
        for (const Bounds::Bound& extremes : seen) {
            std::printf("%s=%lld..%lld\n", extremes.name.c_str(), extremes.low, extremes.high);
        }
    }

private:
    int next = EOF;
    Int line = 1;
    // Lets `verify` tell which bounds the tests reach.
    std::vector<Bounds::Bound> seen;

    void advance() {
        next = getchar_unlocked();
        if (next == EOF && std::ferror(stdin) != 0) {
            fail("cannot read the input");
        }
    }

    void within(Int low, Int high, const std::string& name, Int value) const {
        if (value < low || value > high) {
            invalid(name + " = " + std::to_string(value) + " is outside " +
                    detail::span(low, high));
        }
    }

    void expect(char byte, const char* reason) {
        if (next != byte) {
            invalid(reason);
        }
        advance();
    }

    [[noreturn]] void invalid(const std::string& reason) const {
        reject("line " + std::to_string(line) + ": " + reason);
    }
};

// A stream of tokens. A fault in the contestant's stream is a wrong answer; in the input or the
// reference's answer it is a judge error.
class Tokens {
public:
    Tokens(std::FILE* file, bool contestant) : file(file), contestant(contestant) {}

    // The next token, or an empty string at the end. Waits for no more than the byte after it.
    std::string next_word() {
        std::string token;
        for (int byte = 0; (byte = getc_unlocked(file)) != EOF;) {
            if (byte != ' ' && (byte < '\t' || byte > '\r')) {
                token += char(byte);
            } else if (!token.empty()) {
                break;
            }
            if (!started && token == "\xef\xbb\xbf") {
                token.clear();
            }
        }
        if (std::ferror(file) != 0) {
            fail("cannot read");
        }
        started = true;
        return token;
    }

    std::string word() {
        std::string token = next_word();
        if (token.empty()) {
            blame(tr("the output ends too early", "η έξοδος τελειώνει πρόωρα"));
        }
        return token;
    }

    Int integer() {
        std::string token = word();
        Int value = 0;
        if (!detail::canonical_int(token, value)) {
            blame(tr("expected a 64-bit integer, found ", "αναμενόταν ακέραιος 64 bit, βρέθηκε ") +
                  detail::excerpt(token));
        }
        return value;
    }

    // An integer from `low` to `high`; `name` says what it is in the message.
    Int int_in(Int low, Int high, const std::string& name) {
        Int value = integer();
        if (value < low || value > high) {
            blame(name + " = " + std::to_string(value) +
                  tr(" is outside ", " είναι εκτός του διαστήματος ") + detail::span(low, high));
        }
        return value;
    }

    std::vector<Int> ints(Int count) {
        std::vector<Int> values;
        while (Int(values.size()) < count) {
            values.push_back(integer());
        }
        return values;
    }

    // One of `choices`, as its position among them.
    int one_of(std::initializer_list<std::string> choices) {
        std::string token = word(), listed;
        int position = 0;
        for (const std::string& choice : choices) {
            if (choice == token) {
                return position;
            }
            listed += (position++ > 0 ? tr(" or ", " ή ") : "") + choice;
        }
        blame(tr("expected ", "αναμενόταν ") + listed + tr(", found ", ", βρέθηκε ") +
              detail::excerpt(token));
    }

    // Requires that no token is left.
    void end() {
        if (std::string token = next_word(); !token.empty()) {
            blame(tr("extra output after the answer: ", "περιττή έξοδος μετά την απάντηση: ") +
                  detail::excerpt(token));
        }
    }

    // Ends the program, blaming whoever wrote this stream.
    [[noreturn]] void blame(const std::string& reason) const {
        if (contestant) {
            reject(reason);
        }
        fail(reason);
    }

private:
    std::FILE* file;
    bool contestant, started = false;
};

namespace detail {

inline std::FILE* open(int position, int argc, char** argv) {
    if (position >= argc) {
        fail("a file argument is missing");
    }
    std::FILE* file = std::fopen(argv[position], "rb");
    if (file == nullptr) {
        fail(std::string("cannot open ") + argv[position]);
    }
    return file;
}

} // namespace detail

// The three files that a checker compares. Checkers and interactors speak testlib's protocol.
struct Checker {
    Tokens input, output, answer;
    // The words after the checker's name in `problem.toml`.
    std::vector<std::string> args;

    Checker(int argc, char** argv)
        : input(detail::open(1, argc, argv), false), output(detail::open(2, argc, argv), true),
          answer(detail::open(3, argc, argv), false), args(detail::args_from(4, argc, argv)) {}

    // Accepts, unless the output goes on.
    [[noreturn]] void finish() {
        output.end();
        accept();
    }
};

// A test's input and the conversation with the contestant's program.
struct Interactor {
    Tokens input, contestant;
    // The words after the interactor's name in `problem.toml`.
    std::vector<std::string> args;

    Interactor(int argc, char** argv)
        : input(detail::open(1, argc, argv), false), contestant(stdin, true),
          args(detail::args_from(4, argc, argv)) {}

    // Sends one line, made as by `Generator::line`, and flushes it.
    template <class... Items>
    void say(const Items&... items) {
        // If the contestant has gone, the next read says so.
        if ((!detail::write_line(items...) || std::fflush(stdout) != 0) && errno != EPIPE) {
            fail("cannot write to the contestant");
        }
    }
};

} // namespace kit
