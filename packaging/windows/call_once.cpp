// std::call_once hands its function over through these. libstdc++'s DLL has them in GCC's emulated thread storage,
// which code from Clang cannot reach, so every program and DLL links this copy.
#pragma GCC visibility push(hidden)

namespace std {
__thread void *__once_callable;
__thread void (*__once_call)();
} // namespace std

extern "C" void __once_proxy()
{
    std::__once_call();
}
