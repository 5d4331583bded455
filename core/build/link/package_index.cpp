#include "core/build/link/package_index.h"

#include "core/base/text.h"
#include "core/build/store/packing.h"

namespace kiln {
namespace {

/// content.js's runtime reads manifests as Latin-1, so everything else is escaped.
void appendText(std::string &json, std::string_view text)
{
    const auto isPlain = [](char16_t letter) {
        return letter >= ' ' && letter < 0x7F && letter != '"' && letter != '\\';
    };
    json += '"';
    if (std::ranges::all_of(text, [&](char byte) { return isPlain(quint8(byte)); })) {
        json += text;
    } else {
        for (const QChar letter : toQString(text)) {
            if (isPlain(letter.unicode()))
                json += letter.toLatin1();
            else
                json += QString::asprintf("\\u%04x", letter.unicode()).toStdString();
        }
    }
    json += '"';
}

/// Ends a list or an object whose items were each followed by a comma.
void close(std::string &json, char bracket)
{
    if (json.back() == ',')
        json.pop_back();
    json += bracket;
}

void appendIdentity(std::string &json, const ResourceName &name, std::string_view type)
{
    appendText(json += "\"name\":", name.name);
    appendText(json += ",\"type\":", type);
    json += ",\"tags\":[";
    for (const std::string_view tag : name.tags) {
        appendText(json, tag);
        json += ',';
    }
    close(json, ']');
}

std::string usesText(std::vector<Located> uses)
{
    std::ranges::sort(uses, {},
                      [](const Located &used) { return std::tie(used.target->name.first, used.resource->file->path); });
    uses.erase(std::ranges::unique(uses).begin(), uses.end());
    std::string json = "[";
    for (const Located &used : uses) {
        appendText(json += "{\"package\":", used.target->name.first.toStdString());
        appendIdentity(json += ',', ResourceName(used.resource->file->path), used.resource->entry->type.toStdString());
        json += "},";
    }
    close(json, ']');
    return json;
}

struct Entry
{
    const StoredTrace *trace;
    ResourceName name;
    const std::string *type;
    int ordinaryTags;
    bool isGeneric;

    /// A game that asks by name gets the first match, so the plainest comes first.
    [[nodiscard]] auto order() const { return std::tie(name.name, ordinaryTags, isGeneric, *type, name.tags); }
};

std::vector<Entry> sortedEntries(const Survey &survey, const TargetContents &target,
                                 std::map<quint64, std::string> &types)
{
    const auto &placements = survey.database.target(target.name).placements;
    std::vector<Entry> entries;
    entries.reserve(size_t(placements.size()));
    const auto add = [&](const StoredTrace &trace) {
        const auto [type, isNew] = types.try_emplace(trace.key.recipe);
        if (isNew)
            type->second = recipeField(survey.database.note(recipeNote(trace.key.recipe)), "type").toStdString();
        ResourceName name(trace.key.path);
        const auto ordinary = std::ranges::count_if(
            name.tags, [&](std::string_view tag) { return survey.project.platforms.ofTag(tag) == 0; });
        const bool isGeneric = size_t(ordinary) == name.tags.size();
        entries.push_back({&trace, std::move(name), &type->second, int(ordinary), isGeneric});
    };
    // The sources' order is nearly the manifest's, which makes the sort cheap.
    for (const Resource &resource : target.resources) {
        if (const auto placement = placements.constFind(resource.stem); placement != placements.constEnd())
            add(*placement->trace);
    }
    if (qsizetype(entries.size()) != placements.size()) {
        for (const Placement &placement : placements) {
            if (!target.findStem(placement.trace->key.stem))
                add(*placement.trace);
        }
    }
    if (!std::ranges::is_sorted(entries, {}, &Entry::order))
        std::ranges::sort(entries, {}, &Entry::order);
    return entries;
}

constexpr std::array describingNames{TargetFolder::manifestName, TargetFolder::indexName};

/// What the database remembers of a target's two describing files.
struct IndexNote
{
    quint64 inputs = 0;
    std::array<Content, 2> contents{};
    std::array<quint64, 2> stamps{};

    static QByteArray nameFor(const TargetContents &target)
    {
        return ("listing/" + target.name.first + '/' + target.name.second).toUtf8();
    }

    static IndexNote read(const Database &database, const TargetContents &target)
    {
        const std::string bytes = database.note(nameFor(target)).toStdString();
        Unpacker from(bytes);
        IndexNote note{from.number()};
        for (const size_t which : {0, 1}) {
            note.contents[which] = {from.digest(), qint64(from.number())};
            note.stamps[which] = from.number();
        }
        return note;
    }

    void write(Database &database, const TargetContents &target) const
    {
        Packer to;
        to.number(inputs);
        for (const size_t which : {0, 1}) {
            to.digest(contents[which].digest);
            to.number(quint64(contents[which].size));
            to.number(stamps[which]);
        }
        database.setNote(nameFor(target), QByteArray::fromStdString(to.bytes()));
    }
};

quint64 fingerprintOfInputs(const Survey &survey, const TargetContents &target, const TargetLinks &links)
{
    quint64 sum = fingerprint((survey.project.name() + '/' + survey.project.platforms.names().join(u'/')).toUtf8());
    sum += survey.database.target(target.name).traceSum;
    for (const auto &[stem, uses] : links.uses.asKeyValueRange())
        sum += fingerprint(usesText(uses), stem);
    return sum;
}

/// A describing file on its way to the disk, in pieces, since a large package's would fill much memory.
struct Draft
{
    AtomicFile file;
    std::string text;
    Hasher hasher;
    qint64 size = 0;

    /// Keeps the last character, which close() may take back.
    Result<void> spill() { return text.size() > (256 << 10) ? write(text.size() - 1) : Result<void>(); }

    Result<Content> finish()
    {
        KILN_TRY(write(text.size()));
        return Content{hasher.finish(), size};
    }

    Result<void> write(size_t count)
    {
        const QByteArrayView piece(text.data(), qsizetype(count));
        hasher.add(piece);
        size += piece.size();
        KILN_TRY(file.write(piece));
        text.erase(0, count);
        return {};
    }
};

Result<void> describe(const Survey &survey, const TargetContents &target, const TargetLinks &links,
                      std::vector<Draft> &drafts)
{
    std::string &manifest = drafts[0].text, &index = drafts[1].text, references;
    appendText(manifest += "{\"projectName\":", survey.project.name().toStdString());
    appendText(manifest += ",\"packageName\":", target.name.first.toStdString());
    appendText(manifest += ",\"buildDate\":\"1970-01-01T00:00:00.000Z\",\"platform\":",
               target.name.second.toStdString());
    manifest += ",\"resources\":[";
    index += R"({"format":"kiln-index","version":1,"files":{)";
    std::map<quint64, std::string> types;
    for (const Entry &entry : sortedEntries(survey, target, types)) {
        appendIdentity(manifest += '{', entry.name, *entry.type);
        manifest += ",\"data\":[";
        for (const Output &output : entry.trace->outputs()) {
            const std::string name = stemText(entry.trace->key.stem) + output.tail;
            manifest.append("\"").append(name).append("\",");
            index.append("\"").append(name).append("\":{\"size\":").append(std::to_string(output.content.size));
            index.append(",\"sha256\":\"").append(output.content.digest.hex()).append("\"},");
        }
        close(manifest, ']');
        manifest += "},";
        if (const auto uses = links.uses.constFind(entry.trace->key.stem); uses != links.uses.constEnd()) {
            appendIdentity(references += '{', entry.name, *entry.type);
            references += ",\"uses\":" + usesText(*uses) + "},";
        }
        for (Draft &draft : drafts)
            KILN_TRY(draft.spill());
    }
    close(manifest, ']');
    manifest += '}';
    close(index, '}');
    close(index.append(",\"references\":[").append(references), ']');
    index += '}';
    return {};
}

} // namespace

Result<void> updatePackageIndex(Survey &survey, const TargetPlan &plan, const TargetLinks &links)
{
    const auto pathOf = [&](size_t which) { return plan.folder.path() + '/' + std::string(describingNames[which]); };
    const auto stampOf = [&](size_t which) { return disk::status(pathOf(which)).stamp.fingerprint(); };
    const std::array stamps{stampOf(0), stampOf(1)};
    const quint64 inputs = fingerprintOfInputs(survey, *plan.contents, links);
    IndexNote note = IndexNote::read(survey.database, *plan.contents);
    if (note.inputs == inputs && note.stamps == stamps)
        return {};

    std::vector<Draft> drafts;
    for (const size_t which : {0, 1}) {
        auto file = AtomicFile::create(pathOf(which));
        KILN_TRY(file);
        drafts.push_back({std::move(*file)});
    }
    KILN_TRY(describe(survey, *plan.contents, links, drafts));
    // The index first: whoever sees a new manifest finds its digests in place.
    for (const size_t which : {1, 0}) {
        const auto content = drafts[which].finish();
        KILN_TRY(content);
        if (std::exchange(note.contents[which], *content) == *content && note.stamps[which] == stamps[which])
            continue;
        drafts[which].file.file().backdate();
        KILN_TRY(drafts[which].file.commit());
        note.stamps[which] = stampOf(which);
    }
    note.inputs = inputs;
    note.write(survey.database, *plan.contents);
    return {};
}

Result<void> forEachMember(const Survey &survey, const TargetPlan &plan,
                           const std::function<Result<void>(const Member &)> &visit)
{
    const IndexNote note = IndexNote::read(survey.database, *plan.contents);
    for (const size_t which : {0, 1})
        KILN_TRY(visit({std::string(describingNames[which]), note.contents[which]}));
    std::map<quint64, std::string> types;
    for (const Entry &entry : sortedEntries(survey, *plan.contents, types)) {
        for (const Output &output : entry.trace->outputs())
            KILN_TRY(visit({stemText(entry.trace->key.stem) + output.tail, output.content}));
    }
    return {};
}

QByteArray packageIdentity(const Survey &survey, const TargetPlan &plan)
{
    const IndexNote note = IndexNote::read(survey.database, *plan.contents);
    return QByteArray::fromStdString(note.contents[0].digest.hex() + note.contents[1].digest.hex());
}

} // namespace kiln
