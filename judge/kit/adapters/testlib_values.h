
// Agon adds this to testlib.h, and has a validator's `readInt` and `readLong` call it. At the end
// it prints the range and the sum of each named variable, as the kit's validators do.
#ifndef AGON_TESTLIB_VALUES
#define AGON_TESTLIB_VALUES

struct AgonValues {
    struct Range {
        long long least, greatest, sum;
    };
    std::map<std::string, Range> by_name;

    ~AgonValues() {
        std::map<std::string, Range>::iterator each = by_name.begin();
        for (; each != by_name.end(); ++each) {
            const char* name = each->first.c_str();
            const Range& range = each->second;
            std::printf("%s=%lld..%lld ", name, range.least, range.greatest);
            std::printf("sum_%s=%lld..%lld\n", name, range.sum, range.sum);
        }
        std::fflush(stdout);
    }
};

template <class Name, class Value>
void agon_saw(const Name& name, Value read) {
    static const char* const bounds = std::getenv("AGON_BOUNDS");
    static AgonValues values;
    if (testlibMode != _validator || !bounds || !*bounds) {
        return;
    }
    // `a[17]` and `a_17` are values of `a`.
    size_t end = 0;
    while (end < name.size() && name[end] != '[' &&
           !(name[end] == '_' && name.c_str()[end + 1] >= '0' && name.c_str()[end + 1] <= '9')) {
        end++;
    }
    std::string variable = name.substr(0, end);
    std::replace(variable.begin(), variable.end(), ' ', '_');
    const long long value = read > 0 && (long long)read < 0 ? LLONG_MAX : (long long)read;
    std::map<std::string, AgonValues::Range>::iterator known = values.by_name.find(variable);
    if (known != values.by_name.end()) {
        AgonValues::Range& range = known->second;
        range.least = std::min(range.least, value);
        range.greatest = std::max(range.greatest, value);
        if (__builtin_add_overflow(range.sum, value, &range.sum)) {
            range.sum = value > 0 ? LLONG_MAX : LLONG_MIN;
        }
    } else if (values.by_name.size() < 255) {
        const AgonValues::Range first = {value, value, value};
        values.by_name[variable] = first;
    }
}

#endif
