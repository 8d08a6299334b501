// A template that never bottoms out.
// verdict: CE

template <long N> struct Count { static const long value = Count<N + 1>::value; };

int main() { return Count<0>::value; }
