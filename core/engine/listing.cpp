#include "core/engine/listing.h"

#include "core/base/text.h"

#include <QDataStream>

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

/// What the database remembers of a target's two describing files.
struct ListingNote
{
    quint64 inputs = 0;
    std::array<quint64, 2> contents{};
    std::array<quint64, 2> stamps{};

    static QByteArray nameFor(const TargetContents &target)
    {
        return ("listing/" + target.name.first + '/' + target.name.second).toUtf8();
    }

    static ListingNote read(const Database &database, const TargetContents &target)
    {
        ListingNote note;
        QDataStream(database.note(nameFor(target))) >> note.inputs >> note.contents[0] >> note.contents[1]
            >> note.stamps[0] >> note.stamps[1];
        return note;
    }

    void write(Database &database, const TargetContents &target) const
    {
        QByteArray bytes;
        QDataStream(&bytes, QIODevice::WriteOnly) << inputs << contents[0] << contents[1] << stamps[0] << stamps[1];
        database.setNote(nameFor(target), bytes);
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

Result<quint64> writeDescribingFile(const std::string &path, const std::string &text)
{
    auto file = AtomicFile::create(path);
    KILN_TRY(file);
    KILN_TRY(file->write(text));
    file->file().backdate();
    KILN_TRY(file->commit());
    return disk::status(path).stamp.fingerprint();
}

enum class Wanted { Texts, TextsAndFiles };

Listing list(const Survey &survey, const TargetPlan &plan, const TargetLinks &links, Wanted wanted)
{
    const TargetContents &target = *plan.contents;
    std::map<quint64, std::string> types;
    const std::vector<Entry> entries = sortedEntries(survey, target, types);

    Listing listing;
    std::string &manifest = listing.manifest, &index = listing.index, references;
    manifest.reserve(entries.size() * 110);
    index.reserve(entries.size() * 130);
    listing.dataFiles.reserve(wanted == Wanted::Texts ? 0 : entries.size());
    appendText(manifest += "{\"projectName\":", survey.project.name().toStdString());
    appendText(manifest += ",\"packageName\":", target.name.first.toStdString());
    appendText(manifest += ",\"buildDate\":\"1970-01-01T00:00:00.000Z\",\"platform\":",
               target.name.second.toStdString());
    manifest += ",\"resources\":[";
    index += R"({"format":"kiln-index","version":1,"files":{)";
    for (const Entry &entry : entries) {
        appendIdentity(manifest += '{', entry.name, *entry.type);
        manifest += ",\"data\":[";
        for (const Output &output : entry.trace->outputs()) {
            std::string name = stemText(entry.trace->key.stem) + output.tail;
            manifest.append("\"").append(name).append("\",");
            index.append("\"").append(name).append("\":{\"size\":").append(std::to_string(output.content.size));
            index.append(",\"sha256\":\"").append(output.content.digest.hex()).append("\"},");
            if (wanted == Wanted::TextsAndFiles)
                listing.dataFiles.push_back({std::move(name), output.content});
        }
        close(manifest, ']');
        manifest += "},";
        if (const auto uses = links.uses.constFind(entry.trace->key.stem); uses != links.uses.constEnd()) {
            appendIdentity(references += '{', entry.name, *entry.type);
            references += ",\"uses\":" + usesText(*uses) + "},";
        }
    }
    close(manifest, ']');
    manifest += '}';
    close(index, '}');
    close(index.append(",\"references\":[").append(references), ']');
    index += '}';
    return listing;
}

} // namespace

Listing makeListing(const Survey &survey, const TargetPlan &plan, const TargetLinks &links)
{
    return list(survey, plan, links, Wanted::TextsAndFiles);
}

Result<void> updateListing(Survey &survey, const TargetPlan &plan, const TargetLinks &links)
{
    const std::array<std::string, 2> paths{plan.folder.path() + '/' + std::string(TargetFolder::manifestName),
                                           plan.folder.path() + '/' + std::string(TargetFolder::indexName)};
    const std::array<quint64, 2> stamps{disk::status(paths[0]).stamp.fingerprint(),
                                        disk::status(paths[1]).stamp.fingerprint()};
    const quint64 inputs = fingerprintOfInputs(survey, *plan.contents, links);
    ListingNote note = ListingNote::read(survey.database, *plan.contents);
    if (note.inputs == inputs && note.stamps == stamps)
        return {};

    const Listing listing = list(survey, plan, links, Wanted::Texts);
    // The index first: whoever sees a new manifest finds its digests in place.
    for (const size_t which : {1, 0}) {
        const std::string &text = which == 0 ? listing.manifest : listing.index;
        const quint64 content = fingerprint(text);
        if (std::exchange(note.contents[which], content) == content && note.stamps[which] == stamps[which])
            continue;
        const auto stamp = writeDescribingFile(paths[which], text);
        KILN_TRY(stamp);
        note.stamps[which] = *stamp;
    }
    note.inputs = inputs;
    note.write(survey.database, *plan.contents);
    return {};
}

QByteArray listingIdentity(const Survey &survey, const TargetPlan &plan)
{
    const ListingNote note = ListingNote::read(survey.database, *plan.contents);
    return QByteArray::number(note.contents[0], 16) + '-' + QByteArray::number(note.contents[1], 16);
}

} // namespace kiln
