#pragma once

#include "ui/models/background.h"
#include "ui/publish/release_order.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace kiln {

class EmptyState;
class FolderField;
class ProgressView;
class ProjectContext;

/// A channel's versions and their notes, which of them is live, and the way to a rollback, a promotion, an upload or a
/// pruning.
class VersionsDialog : public QDialog
{
    Q_OBJECT

public:
    /// Starts at the request's channel and folder. The context's project must have loaded.
    VersionsDialog(ProjectContext &context, const PublishRequest &place, QWidget *parent);
    ~VersionsDialog() override;

    /// While it rolls back or uploads, this cancels that instead.
    void reject() override;

Q_SIGNALS:
    /// The dialog has closed.
    void promotionChosen(const kiln::VersionName &origin, const QString &folder);

private:
    using Versions = Result<VersionList>;

    QPushButton *addButton(QLayout &layout, const QString &iconName, const QString &text, const QString &hint);
    [[nodiscard]] PublishRequest request() const;
    /// Null while none is selected.
    [[nodiscard]] const History::Version *selected() const;
    void listChannels(const QString &preferred);
    void reload();
    void showVersions(const Versions &versions);
    void updateButtons();
    void setWorking(bool isWorking);
    void promote();
    void rollBack(const ReleaseOrder &order);
    void confirmRollback(ReleaseOrder order, const PublishReport &rehearsal);
    void upload();
    /// Shows how a change ended, and the versions afterwards.
    void conclude(const QString &failureTitle, const Diagnostics &diagnostics, const QString &sentence);
    /// Calls `agreed` if the user presses the button that reads `action`.
    void confirm(const QString &title, const QString &text, const QString &action, const std::function<void()> &agreed);
    void editNotes();
    void prune(const PublishRequest &request, int oldestKept);
    void confirmPruning(const Pruning &pruning, PublishRequest request, int oldestKept);

    ProjectContext &m_context;
    std::shared_ptr<const Project> m_project;
    VersionList m_known;
    bool m_isWorking = false;
    std::shared_ptr<std::atomic<bool>> m_loadIsUnwanted = std::make_shared<std::atomic<bool>>();
    QComboBox *m_channel;
    FolderField *m_folder;
    QStackedWidget *m_pages;
    QTreeWidget *m_list;
    EmptyState *m_empty;
    QLabel *m_standing;
    QLabel *m_outcome;
    ProgressView *m_progress;
    QPushButton *m_rollBack;
    QPushButton *m_promote;
    QPushButton *m_notes;
    QPushButton *m_prune;
    QPushButton *m_upload;
    QPushButton *m_close;
    LatestJob<Versions> m_loader;
};

} // namespace kiln
