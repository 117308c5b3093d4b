fn main() {
    ficheall::bench();
}
