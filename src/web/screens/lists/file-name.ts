/** A name that every system accepts for a file. */
export function fileNameOf(listName: string, extension: string): string {
  const stem = listName.replace(/[\\/:*?"<>|\p{C}\s]+/gu, ' ').replace(/^[. ]+|[. ]+$/g, '')
  return `${stem || 'lianliankan'}.${extension}`
}
