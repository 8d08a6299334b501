// Is golfed into an interface, which saves the word public.
// verdict: AC
// problem: products

interface Main {
    static void main(String[] a) {
        var s = new java.util.Scanner(System.in);
        for (s.next(); s.hasNext();)
            System.out.println(
                s.nextBigInteger().multiply(s.nextBigInteger()).mod(s.nextBigInteger()));
    }
}
