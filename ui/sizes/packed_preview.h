#pragma once

#include "core/release/inspect/package_contents.h"
#include "ui/models/background.h"
#include "ui/previews/content/content.h"

#include <QTemporaryDir>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace kiln::previews {
class Previewer;
}

namespace kiln::sizes {

/// One resource of a package, decoded off the GUI thread and shown with the previews' own tools. GUI thread only.
class PackedPreview : public QWidget
{
public:
    explicit PackedPreview(QWidget *parent = nullptr);
    ~PackedPreview() override;

    /// `resource` is an index in the package, or -1 for none.
    void showResource(const PackageContentsPtr &package, int resource);
    [[nodiscard]] bool isSettled() const { return m_loading.isIdle(); }

private:
    struct Loaded
    {
        std::shared_ptr<QTemporaryDir> folder; ///< Decoders read files, and a sound is read again to be played.
        previews::ContentPtr content;
    };

    void load();
    void present(const std::shared_ptr<Loaded> &loaded);

    PackageContentsPtr m_package;
    int m_resource = -1;
    previews::ViewOptions m_options;
    std::shared_ptr<Loaded> m_loaded;
    QList<previews::Previewer *> m_previewers;
    QBoxLayout *m_stage;
    QWidget *m_view = nullptr;
    QLabel *m_title;
    QLabel *m_facts;
    LatestJob<Loaded> m_loading;
};

} // namespace kiln::sizes
