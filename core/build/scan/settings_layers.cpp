#include "core/build/scan/settings_layers.h"

#include "core/base/text.h"

namespace kiln {

QString resourceTypeOf(const Project &project, const ResourceName &name, int platform)
{
    const QString extension = toQString(name.extension);
    const PipelineEntry *entry = project.pipeline.find(extension, platform, name.platforms(project.platforms) != 0);
    return entry ? entry->type : extension;
}

Result<void> applySettingsFiles(QJsonObject &settings, const QString &section, const Project &project,
                                const SourcePackage &package, const SourceFile &file, int platform)
{
    std::vector<const Result<SettingsFile> *> layers;
    for (int scope = file.scope; scope >= 0; scope = package.scopes[scope].parent)
        layers.insert(layers.begin(), &package.scopes[scope].settings);

    const Result<SettingsFile> *own = nullptr;
    for (auto [entry, end] = package.sidecars.equal_range(file.family); entry != end; ++entry) {
        const SourcePackage::Sidecar &sidecar = entry->second;
        const ResourceName subject(sidecar.subject);
        if (foldCase(sidecar.subject) == foldCase(file.path))
            own = &sidecar.settings;
        else if (file.platforms != 0 && subject.platforms(project.platforms) == 0
                 && typeHash(resourceTypeOf(project, subject, platform))
                        == typeHash(resourceTypeOf(project, ResourceName(file.path), platform)))
            layers.push_back(&sidecar.settings);
    }
    if (own)
        layers.push_back(own);

    for (const Result<SettingsFile> *layer : layers) {
        KILN_TRY(*layer);
        (*layer)->applyTo(settings, section, platform);
    }
    return {};
}

Result<QJsonObject> effectiveSettings(const ProcessorInfo &processor, const Project &project,
                                      const SourcePackage &package, const SourceFile &file, int platform)
{
    QJsonObject settings = processor.defaults();
    const PipelineEntry *entry =
        project.pipeline.find(package.extensions[file.extension], platform, file.platforms != 0);
    if (entry && !entry->runsScript() && entry->processor == processor.name)
        mergeInto(settings, entry->settings);
    KILN_TRY(applySettingsFiles(settings, processor.name, project, package, file, platform));
    return settings;
}

} // namespace kiln
