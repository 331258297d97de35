#include "exports/export_record.h"

#include <QCryptographicHash>
#include <QFile>

namespace graze::app {
namespace {

constexpr const char* recordName = ".graze-exports";

bool saysGrazeMadeIt(const std::string& bytes)
{
    constexpr std::size_t opening = 300;
    const QByteArray start = QByteArray::fromStdString(bytes.substr(0, opening)).toLower();
    return start.contains("exported by graze") || start.contains("\"graze-colliders\"");
}

std::string withoutReturns(std::string bytes)
{
    std::erase(bytes, '\r');
    return bytes;
}

QByteArray hashOfExport(const std::string& bytes)
{
    return QCryptographicHash::hash(withoutReturns(bytes), QCryptographicHash::Sha256).toHex();
}

QByteArray keyInRecord(const QDir& folder, const QString& path)
{
    return folder.relativeFilePath(path).toUtf8().toPercentEncoding("/");
}

} // namespace

ExportRecord::ExportRecord(const QString& folder) : m_folder(folder)
{
    QFile file(m_folder.filePath(recordName));
    const QList<QByteArray> lines = file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QList<QByteArray>();
    for (const QByteArray& line : lines) {
        if (const QList<QByteArray> words = line.simplified().split(' '); words.size() == 2) {
            m_hashes[words[1]] = words[0];
        }
    }
}

bool ExportRecord::madeByExport(const QString& path, const std::string& bytes) const
{
    const auto known = m_hashes.find(keyInRecord(m_folder, path));
    return saysGrazeMadeIt(bytes) || (known != m_hashes.end() && known->second == hashOfExport(bytes));
}

void ExportRecord::add(const QString& path, const std::string& bytes)
{
    if (!madeByExport(path, bytes)) {
        m_hashes[keyInRecord(m_folder, path)] = hashOfExport(bytes);
        m_isChanged = true;
    }
}

Result<void> ExportRecord::save(const Saver& saver) const
{
    if (!m_isChanged) {
        return {};
    }
    QByteArray text = "# Graze may replace these files while they have these hashes. Keep this list with them.\n";
    for (const auto& [path, hash] : m_hashes) {
        text += hash + ' ' + path + '\n';
    }
    return saver.bytes(m_folder.filePath(recordName), text);
}

bool differOnlyInLineEnds(const std::string& a, const std::string& b)
{
    return withoutReturns(a) == withoutReturns(b);
}

} // namespace graze::app
