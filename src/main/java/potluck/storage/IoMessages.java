package potluck.storage;

import static potluck.text.Sentence.say;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import potluck.text.Sentence;
import potluck.text.UserText;

/** Puts a failure of the system into words. */
public final class IoMessages {
    private IoMessages() {}

    /** The cause, after the name of the file if there is one. */
    public static String describe(IOException failure) {
        return (failure instanceof FileSystemException system ? system.getFile() + ": " : "") + cause(failure) + ".";
    }

    /** The cause, without the name of the file: Java gives only the name for the commonest ones. */
    public static Sentence cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return say("permission denied");
        }
        if (failure instanceof NoSuchFileException) {
            return say("its folder does not exist");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return say("a file stands where its folder should be");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? say("the system gave no reason") : Sentence.of(UserText.escaped(reason));
    }
}
