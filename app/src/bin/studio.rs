fn main() {
    wellspring::start_studio();
}
