/** Cypress runs a task only once. This asks again, until the answer passes `check`. */
export function taskEventually<Answer>(
  task: string,
  options: object,
  check: (answer: Answer) => void,
  deadline?: number,
): void {
  cy.task<Answer>(task, options).then((answer) => {
    deadline ??= Date.now() + 60_000;
    try {
      check(answer);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      taskEventually(task, options, check, deadline);
    }
  });
}
