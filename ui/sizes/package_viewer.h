#pragma once

#include "core/release/inspect/package_contents.h"
#include "ui/models/background.h"

#include <QMainWindow>

class QAbstractButton;
class QLabel;
class QStackedWidget;
class QTreeView;

namespace kiln {
class EmptyState;
}

namespace kiln::sizes {

class PackedModel;
class PackedPreview;

/// A window that lists, checks, shows and extracts any package. It needs no project. GUI thread only.
class PackageViewer : public QMainWindow
{
    Q_OBJECT

public:
    /// Shows a new viewer of an archive or a target folder. It deletes itself when it is closed.
    static PackageViewer *open(const QString &path, QWidget *parent);
    /// Asks for an archive first.
    static void choose(const QString &startFolder, QWidget *parent);
    ~PackageViewer() override;

    /// Whether nothing is being read or written.
    [[nodiscard]] bool isSettled() const;

private:
    using Integrity = Result<PackageContents::Integrity>;

    PackageViewer(const QString &path, QWidget *parent);

    [[nodiscard]] QWidget *makeHeader();
    [[nodiscard]] QWidget *makeList();
    void takePackage(const Result<PackageContentsPtr> &package);
    void showIntegrity(const QString &text, const QIcon &icon);
    void followSelection();
    void restoreSelection();
    void chooseFolder(bool onlySelected);
    void finishExtraction(const Result<QStringList> &paths);

    PackageContentsPtr m_package;
    int m_current = -1; ///< An index in the package's resources.
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    QLabel *m_name;
    QLabel *m_summary;
    QLabel *m_integrityIcon;
    QLabel *m_integrity;
    PackedModel *m_model;
    QTreeView *m_view;
    PackedPreview *m_preview;
    QAbstractButton *m_extractAll = nullptr;
    QAbstractButton *m_extractSelected = nullptr;
    std::atomic<bool> m_isClosing = false;
    LatestJob<Result<PackageContentsPtr>> m_opening;
    LatestJob<Integrity> m_verifying;
    LatestJob<Result<QStringList>> m_extracting;
};

} // namespace kiln::sizes
