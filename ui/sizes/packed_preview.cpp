#include "ui/sizes/packed_preview.h"

#include "core/base/text.h"
#include "core/release/inspect/extraction.h"
#include "ui/previews/content/load_content.h"
#include "ui/previews/picture/picture_tools.h"
#include "ui/previews/scene/scene_tools.h"
#include "ui/previews/sound/sound_tools.h"
#include "ui/previews/text/text_tools.h"
#include "ui/style/empty_state.h"
#include "ui/style/plain_text.h"

namespace kiln::sizes {
namespace {

using previews::Notice;
using previews::Previewer;

constexpr qint64 largestPreview = 500'000'000;

previews::ContentPtr decode(const PackageContents &package, int resource, const QTemporaryDir &folder,
                            const previews::ViewOptions &options)
{
    if (package.resources[resource].size > largestPreview)
        return std::make_shared<Notice>(
            kiln::Tr::tr("It is larger than %1. Extract it instead.").arg(formatSize(largestPreview)));
    const auto paths = folder.isValid() ? extractPackage(package, {folder.path(), std::vector{resource}})
                                        : makeError(folder.errorString());
    if (!paths)
        return std::make_shared<Notice>(paths.error().message);
    previews::ContentRequest request{.package = package.name, .platform = package.platform, .options = options};
    for (const QString &path : *paths)
        request.files.append(folder.filePath(path));
    previews::Reading reading(request);
    return previews::loadContent(reading);
}

} // namespace

PackedPreview::PackedPreview(QWidget *parent)
    : QWidget(parent), m_stage(new QHBoxLayout), m_title(new ElidedLabel({}, TextStyle::Strong)),
      m_facts(new ElidedLabel({}, TextStyle::Muted)), m_loading([this](const auto &loaded) { present(loaded); })
{
    auto *pictures = new previews::PictureTools(m_options);
    auto *scenes = new previews::SceneTools(m_options);
    m_previewers = {pictures, scenes, new previews::SoundTools(m_options), new previews::TextTools(m_options)};
    // There is no second picture to compare with.
    pictures->comparison()->setParent(this);
    pictures->comparison()->hide();
    for (QAction *action : pictures->actions()) {
        pictures->removeAction(action);
        if (action->isSeparator())
            break;
    }

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 10);
    layout->setSpacing(2);
    for (Previewer *previewer : std::as_const(m_previewers)) {
        layout->addWidget(previewer);
        connect(previewer, &Previewer::optionsChanged, this, &PackedPreview::load);
    }
    layout->addWidget(pictures->sampleField());
    m_stage->addWidget(scenes->outline());
    layout->addLayout(m_stage, 1);
    layout->addSpacing(6);
    layout->addWidget(m_title);
    layout->addWidget(m_facts);
    m_facts->setObjectName("packedFacts");
    showResource({}, -1);
}

PackedPreview::~PackedPreview()
{
    // The view goes before the tools that it refers to.
    delete m_view;
}

void PackedPreview::showResource(const PackageContentsPtr &package, int resource)
{
    m_package = package;
    m_resource = resource;
    m_options = {.sampleText = m_options.sampleText};
    for (Previewer *previewer : std::as_const(m_previewers))
        previewer->reset();
    load();
}

void PackedPreview::load()
{
    m_loading.abandon();
    if (m_resource < 0)
        return present(std::make_shared<Loaded>());
    m_loading.request([package = m_package, resource = m_resource, options = m_options] {
        const auto folder = std::make_shared<QTemporaryDir>();
        return Loaded{folder, decode(*package, resource, *folder, options)};
    });
}

void PackedPreview::present(const std::shared_ptr<Loaded> &loaded)
{
    const previews::ContentPtr &content = loaded->content;
    delete std::exchange(m_view, nullptr);
    m_loaded = loaded;
    for (Previewer *previewer : std::as_const(m_previewers)) {
        const bool shows = content && previewer->kind() == content->kind;
        if (shows)
            m_view = previewer->makeView(content);
        previewer->adopt({{m_package ? m_package->platform : QString(), content}});
        previewer->setVisible(shows);
    }
    if (!content)
        m_view =
            new EmptyState("eye", Tr::tr("Nothing selected"), Tr::tr("Select a resource to see it as a game would."));
    else if (!m_view)
        m_view = new EmptyState("file", Tr::tr("No preview"), static_cast<const Notice &>(*content).text);
    m_stage->insertWidget(0, m_view, 1);

    const PackedResource resource = content ? m_package->resources[m_resource] : PackedResource();
    QStringList facts = content ? QStringList{content->format, content->extent} : QStringList();
    for (const PackedFile &file : resource.files)
        facts.append(u"%1 (%2)"_s.arg(file.name, formatSize(file.size)));
    facts.removeAll(QString());
    m_title->setText(taggedName(resource.name, resource.tags));
    m_facts->setText(facts.join(u" · "));
}

} // namespace kiln::sizes
