package potluck.server;

import io.javalin.http.Context;
import java.io.IOException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/** A request's socket, for two things that the servlet interface cannot do. Neither leaves it fit for another request. */
record Connection(EndPoint socket) {
    static Connection of(Context request) {
        request.header("Connection", "close");
        return new Connection(ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint());
    }

    /** Only a read shows that the other end has hung up. This one does not wait. */
    boolean isOpen() {
        try {
            return socket.fill(BufferUtil.allocate(1)) >= 0;
        } catch (IOException reset) {
            return false;
        }
    }

    void close() {
        socket.close();
    }
}
