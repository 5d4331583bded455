#include <kiln/patch.h>

#ifdef KILN_RUNTIME_PATCHES

#include <kiln/sha256.h>

#include <zstd.h>

#include <memory>
#include <vector>

namespace kiln::runtime {

namespace {

using patch_format::Step;

constexpr size_t digestSize = 32;

Error malformed()
{
    return {"the patch is damaged or cut short"};
}

/// Reads a patch's fields in turn. Past the end it gives zeros and nothing, and remembers.
class Fields
{
public:
    explicit Fields(Bytes patch) : m_rest(patch) {}

    [[nodiscard]] bool overran() const { return m_overran; }
    [[nodiscard]] bool atEnd() const { return m_rest.empty() && !m_overran; }

    Bytes bytes(uint64_t count)
    {
        m_overran = m_overran || count > m_rest.size();
        if (m_overran)
            return {};
        return std::exchange(m_rest, m_rest.subspan(size_t(count))).first(size_t(count));
    }

    uint64_t number(size_t width = 8)
    {
        const Bytes field = bytes(width);
        uint64_t value = 0;
        for (size_t i = 0; i < field.size(); ++i)
            value |= uint64_t(field[i]) << 8 * i;
        return value;
    }

private:
    Bytes m_rest;
    bool m_overran = false;
};

class StepRunner
{
public:
    explicit StepRunner(Bytes oldPackage) : m_old(oldPackage) {}

    /// The bytes that a step gives, valid until the next.
    Expected<Bytes> run(Step step, Fields &fields)
    {
        const uint64_t offset = fields.number();
        const uint64_t length = fields.number();
        if (fields.overran() || offset > m_old.size() || length > m_old.size() - offset)
            return malformed();
        const Bytes range = m_old.subspan(size_t(offset), size_t(length));
        if (step == Step::Copy)
            return range;
        if (step != Step::Decode)
            return malformed();
        const uint64_t size = fields.number();
        return decode(fields.bytes(fields.number()), range, size);
    }

private:
    Expected<Bytes> decode(Bytes frame, Bytes prefix, uint64_t size)
    {
        if (size > patch_format::maxPieceSize || prefix.size() > patch_format::maxPieceSize)
            return malformed();
        if (!m_context)
            return Error{"out of memory"};
        if (m_piece.size() < size)
            m_piece.resize(size_t(size));
        ZSTD_DCtx_refPrefix(m_context.get(), prefix.data(), prefix.size());
        if (ZSTD_decompressDCtx(m_context.get(), m_piece.data(), size_t(size), frame.data(), frame.size()) != size)
            return malformed();
        return Bytes(m_piece).first(size_t(size));
    }

    Bytes m_old;
    std::vector<std::byte> m_piece;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_context{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

} // namespace

bool canApplyPatches()
{
    return true;
}

Expected<std::string> applyPatch(Bytes oldPackage, Bytes patch, const Sink &sink)
{
    Fields fields(patch);
    if (asText(fields.bytes(patch_format::magic.size())) != patch_format::magic)
        return Error{"this is not a Kiln patch"};
    const uint64_t version = fields.number();
    const uint64_t oldSize = fields.number();
    fields.bytes(digestSize); // The old package's. Checking the result covers it, in half the time.
    uint64_t remaining = fields.number();
    std::string digest = toHex(fields.bytes(digestSize));
    if (fields.overran())
        return malformed();
    if (version != patch_format::version)
        return Error{"the patch is of version " + std::to_string(version) + ", and this runtime reads only version 1"};
    if (oldSize != oldPackage.size())
        return Error{"the patch is for another package"};

    StepRunner runner(oldPackage);
    Sha256 hash;
    for (auto step = Step(fields.number(1)); step != Step::End; step = Step(fields.number(1))) {
        const auto piece = runner.run(step, fields);
        if (!piece || piece->size() > remaining)
            return piece ? malformed() : piece.error();
        remaining -= piece->size();
        hash.add(*piece);
        KILN_RUNTIME_TRY(sink(*piece));
    }
    if (!fields.atEnd() || remaining != 0)
        return malformed();
    if (hash.hex() != digest)
        return Error{"the patched package has the wrong SHA-256: the patch or the old package is damaged"};
    return digest;
}

} // namespace kiln::runtime

#else

bool kiln::runtime::canApplyPatches()
{
    return false;
}

kiln::runtime::Expected<std::string> kiln::runtime::applyPatch(Bytes, Bytes, const Sink &)
{
    return Error{"this runtime was built with KILN_RUNTIME_PATCHES off"};
}

#endif
