// A package, and no public class.
// verdict: AC

package school.homework;

class Sum {
    public static void main(String[] args) { System.out.println(5); }
}
