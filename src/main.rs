/// A move makes many small allocations on one thread and frees them on another, which this one does faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Without this, what a burst has freed stays resident for good.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);

    pawnpost::main()
}
