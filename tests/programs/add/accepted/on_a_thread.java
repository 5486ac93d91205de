class Main {
    public static void main(String[] arguments) {
        new Thread(null, () -> {
            Scanner input = new Scanner(new FileInputStream(FileDescriptor.in));
            PrintWriter output = new PrintWriter(System.out);
            output.println(input.nextInt() + input.nextInt());
            output.close();
        }, "deep", 1 << 28).start();
    }
}
