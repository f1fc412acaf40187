/** What is made afresh, or belongs to a restore or to the disk, and so is neither backed up nor replaced. */
const NOT_DATA = /^(index|restoring|before-restore|lost\+found)(\/|$)|\.tmp(\/|$)/i;

export function isData(path: string): boolean {
  return !NOT_DATA.test(path);
}

/** Whether it names a place inside the data directory, on every system. */
export function isPlainPath(path: string): boolean {
  return path.length < 1000 && path.split("/").every((part) => /^[^\\:\p{Cc}]+$/u.test(part) && !/^[. ]+$/.test(part));
}
