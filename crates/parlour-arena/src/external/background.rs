//! An external bot that thinks on another thread, so that a screen stays alive meanwhile.

use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use anyhow::Context;

use super::{Log, Program, ProgramSpec};
use crate::BotError;

/// A [`Program`] that is asked without waiting, and whose answers are `A`s.
#[derive(Debug)]
pub struct Background<A> {
    /// `None` while the thread has it.
    program: Option<Program>,
    thinking: Option<JoinHandle<(Program, Result<A, BotError>)>>,
    called_off: Arc<AtomicBool>,
}

impl<A: Send + 'static> Background<A> {
    /// A bot that has not started yet.
    pub fn new(spec: ProgramSpec, log: &Log) -> Self {
        let called_off = Arc::default();
        let program = Program::new(spec, log).called_off_by(&called_off);
        Self { program: Some(program), thinking: None, called_off }
    }

    /// Has another thread run `ask`, unless an earlier answer is still to be taken.
    ///
    /// # Errors
    ///
    /// If no thread can be started.
    pub fn ask(
        &mut self,
        ask: impl FnOnce(&mut Program) -> Result<A, BotError> + Send + 'static,
    ) -> Result<(), BotError> {
        if let Some(mut program) = self.program.take() {
            let thread = thread::Builder::new().spawn(move || {
                let answer = ask(&mut program);
                (program, answer)
            });
            self.thinking = Some(thread.context("cannot start a thread")?);
        }
        Ok(())
    }

    /// Takes the answer, once it has come.
    ///
    /// # Errors
    ///
    /// The one that asking ended in.
    pub fn answer(&mut self) -> Result<Option<A>, BotError> {
        let has_come = self.thinking.as_ref().is_some_and(JoinHandle::is_finished);
        if has_come { self.wait().transpose() } else { Ok(None) }
    }

    /// The program, unless a question is open.
    pub fn program(&mut self) -> Option<&mut Program> {
        self.program.as_mut()
    }

    /// Gives up any open question, and hands over the program to be dismissed.
    pub fn call_off(&mut self) -> Option<&mut Program> {
        self.called_off.store(true, Relaxed);
        self.wait();
        self.program()
    }

    fn wait(&mut self) -> Option<Result<A, BotError>> {
        let joined = self.thinking.take()?.join();
        let (program, answer) = joined.unwrap_or_else(|panic| panic::resume_unwind(panic));
        self.program = Some(program);
        Some(answer)
    }
}
