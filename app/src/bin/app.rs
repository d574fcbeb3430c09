fn main() {
    wellspring::start_game();
}
