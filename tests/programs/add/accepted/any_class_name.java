public class Adder {
    static int calls;

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        System.out.print((input.nextInt() + input.nextInt()) * ++calls + "  \r\n");
        System.exit(0);
    }
}
