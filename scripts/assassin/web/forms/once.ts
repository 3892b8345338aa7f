import type { Form } from "./form.ts";
import { RecentCache } from "./recent_cache.ts";

const FORMS_KEPT = 1000;

/** Gives a function that does a form's work once, however often that form arrives. */
export function onceAForm<T>(): (form: Form, work: () => Promise<T>) => Promise<T> {
  const results = new RecentCache<Promise<T | undefined>>(FORMS_KEPT);
  return (form, work) => {
    // Work that failed is tried again.
    const result = Promise.resolve(results.get(form.identity)).then((earlier) => earlier ?? work());
    results.add(form.identity, result.catch(() => undefined));
    return result;
  };
}
