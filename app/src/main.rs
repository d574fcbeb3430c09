fn main() {
    wellspring::start();
}
