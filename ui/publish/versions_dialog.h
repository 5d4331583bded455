#pragma once

#include "core/release/publish/versions.h"
#include "ui/models/background.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace kiln {

class EmptyState;
class FolderField;
class ProjectContext;

/// A channel's versions and their notes, and the way to a rollback, a promotion or a pruning.
class VersionsDialog : public QDialog
{
    Q_OBJECT

public:
    /// Starts at the request's channel and folder. The context's project must have loaded.
    VersionsDialog(ProjectContext &context, const PublishRequest &place, QWidget *parent);

Q_SIGNALS:
    /// The dialog has closed. An empty `channel` leaves the choice of one to the user.
    void reissueChosen(const kiln::VersionName &origin, const QString &channel, const QString &folder);

private:
    using Versions = Result<std::vector<History::Version>>;

    QPushButton *addButton(QLayout &layout, const QString &iconName, const QString &text, const QString &hint);
    [[nodiscard]] PublishRequest request() const;
    /// Null while none is selected.
    [[nodiscard]] const History::Version *selected() const;
    void listChannels(const QString &preferred);
    void reload();
    void showVersions(const Versions &versions);
    void updateButtons();
    void reissue(const QString &channel);
    void editNotes();
    void prune(const PublishRequest &request, int oldestKept);
    void confirmPruning(const Pruning &pruning, PublishRequest request, int oldestKept);

    ProjectContext &m_context;
    std::shared_ptr<const Project> m_project;
    std::vector<History::Version> m_versions;
    QComboBox *m_channel;
    FolderField *m_folder;
    QStackedWidget *m_pages;
    QTreeWidget *m_list;
    EmptyState *m_empty;
    QLabel *m_outcome;
    QPushButton *m_rollBack;
    QPushButton *m_promote;
    QPushButton *m_notes;
    QPushButton *m_prune;
    LatestJob<Versions> m_loader;
};

} // namespace kiln
