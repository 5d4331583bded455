#include "core/release/patch/make_patch.h"

#include "core/release/patch/large_delta.h"

namespace kiln {

using namespace patch;

namespace {

/// Up to this size, a changed member takes one step, header and all.
constexpr qint64 smallMemberSize = 256 << 10;

/// Finds, for each member of the new package, the cheapest way to get it from the old one.
class PatchMaker
{
public:
    PatchMaker(PackageFile &oldPackage, PackageFile &newPackage, PatchWriter &writer)
        : m_old(oldPackage), m_new(newPackage), m_writer(writer)
    {
        for (const Member &member : oldPackage.members()) {
            m_byName.try_emplace(member.name, &member);
            m_byData.try_emplace({member.data.size, member.dataHash}, &member);
        }
    }

    Result<void> add(const Member &member)
    {
        const auto named = m_byName.find(member.name);
        const Member *before = named == m_byName.end() ? nullptr : named->second;
        if (before && before->whole.size == member.whole.size && before->wholeHash == member.wholeHash)
            return m_writer.copy(before->whole);
        if (const auto renamed = m_byData.find({member.data.size, member.dataHash}); renamed != m_byData.end())
            return withHeaderAndPadding(member, [&] { return m_writer.copy(renamed->second->data); });
        if (!before)
            return m_writer.insert(member.whole.size);
        if (std::max(before->whole.size, member.whole.size) <= smallMemberSize)
            return m_writer.delta(before->whole, member.whole.size);
        return withHeaderAndPadding(member,
                                    [&] { return writeLargeDelta(m_old, before->data, m_new, member.data, m_writer); });
    }

private:
    Result<void> withHeaderAndPadding(const Member &member, const std::function<Result<void>()> &writeData)
    {
        KILN_TRY(m_writer.insert(member.header().size));
        KILN_TRY(writeData());
        return m_writer.insert(member.padding().size);
    }

    PackageFile &m_old;
    PackageFile &m_new;
    PatchWriter &m_writer;
    std::unordered_map<std::string_view, const Member *> m_byName;
    std::map<std::pair<qint64, quint64>, const Member *> m_byData;
};

} // namespace

Result<PatchSummary> makePatch(const QString &oldPackage, const QString &newPackage, const ByteSink &sink)
{
    PackageFile oldFile(oldPackage);
    PackageFile newFile(newPackage);
    KILN_TRY(oldFile.scan());
    KILN_TRY(newFile.scan());

    PatchWriter writer(oldFile, newFile, sink);
    PatchMaker maker(oldFile, newFile, writer);
    KILN_TRY(writer.begin());
    for (const Member &member : newFile.members())
        KILN_TRY(maker.add(member));
    const auto patch = writer.finish();
    KILN_TRY(patch);
    return PatchSummary{oldFile.content(), newFile.content(), *patch};
}

} // namespace kiln
