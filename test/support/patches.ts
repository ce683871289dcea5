/** What a patch demands of a field, and what it sets it to. */
export function changeOf({ operations }, path) {
  const valueFor = (wanted) => operations.find((one) => one.op === wanted && one.path === path)?.value;
  return { from: valueFor("test"), to: valueFor("add") };
}
