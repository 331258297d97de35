#include "document/recovery.h"

#include "document/background.h"
#include "io/saving.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace graze::app {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery");
}

QString originFile(const QString& sceneFile)
{
    return sceneFile + QStringLiteral(".origin");
}

/// Null while the editor that holds it is running.
std::unique_ptr<QLockFile> lockFor(const QString& sceneFile)
{
    auto lock = std::make_unique<QLockFile>(sceneFile + QStringLiteral(".lock"));
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

QByteArray originJson(const Origin& origin)
{
    QJsonArray sources;
    for (const std::string& source : origin.sources) {
        sources.append(QString::fromStdString(source));
    }
    return QJsonDocument(QJsonObject{{"path", origin.path},
                                     {"stamp", origin.stamp},
                                     {"name", origin.name},
                                     {"comments", origin.hadComments},
                                     {"sources", sources}})
        .toJson();
}

Origin readOrigin(const QString& sceneFile)
{
    QFile file(originFile(sceneFile));
    const QJsonDocument json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    Origin origin{json["path"].toString(), json["stamp"].toString(), json["name"].toString(),
                  json["comments"].toBool()};
    for (const QJsonValueRef source : json["sources"].toArray()) {
        origin.sources.insert(source.toString().toStdString());
    }
    return origin;
}

} // namespace

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

void LostWork::discard() const
{
    QFile::remove(sceneFile);
    QFile::remove(originFile(sceneFile));
}

std::vector<LostWork> findLostWork()
{
    std::vector<LostWork> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({QStringLiteral("*.graze")}, QDir::Files, QDir::Time)) {
        if (auto lock = lockFor(file.filePath())) {
            found.push_back({file.filePath(), readOrigin(file.filePath()), file.lastModified(), std::move(lock)});
        }
    }
    return found;
}

Recovery::Recovery(Document& document, const Origin& origin, std::function<Snapshot()> sceneToKeep)
    : m_document(document), m_origin(origin), m_sceneToKeep(std::move(sceneToKeep))
{
    m_copy.sceneFile = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".graze"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::historyChanged, this, [this] {
        // Steady editing must not put the copy off forever, so a running timer is left to run.
        if (!m_document.isModified()) {
            write();
        } else if (!m_pause.isActive()) {
            m_pause.start();
        }
    });
}

Recovery::~Recovery()
{
    m_writer.wait();
    m_copy.discard();
}

void Recovery::adopt(LostWork work)
{
    m_writer.wait();
    m_copy.discard();
    m_copy = std::move(work);
}

void Recovery::write()
{
    m_writer.clear();
    if (!m_document.isModified()) {
        m_writer.start([this] { m_copy.discard(); });
        return;
    }
    if (m_document.isBusy()) {
        m_pause.start();
    }
    if (!m_copy.lock) {
        recoveryFolder().mkpath(QStringLiteral("."));
        m_copy.lock = lockFor(m_copy.sceneFile);
    }
    m_writer.start([this, snapshot = m_sceneToKeep(), origin = m_origin] {
        const Saver saver({});
        const Result<void> done = neverThrowing([&] {
            return saver.bytes(originFile(m_copy.sceneFile), originJson(origin)).and_then([&] {
                return saver.scene(m_copy.sceneFile, snapshot.scene());
            });
        });
        if (!done) {
            m_writer.report([this, problem = done.error()] { emit failed(problem); });
        }
    });
}

} // namespace graze::app
